import type { Place } from "../../platform/api/study";
import type { Position } from "../../platform/api/types";

/** What stands in for the server on a static host. That edition fills it in. */
export const siteParts: {
  /** Fails for a game that the referee would refuse, without saying why. */
  replay?: (place: Place) => Promise<Position>;
  /** Makes the whole application the backend. */
  startApplication?: () => Promise<unknown>;
} = {};
