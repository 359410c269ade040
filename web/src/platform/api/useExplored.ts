import { useRequest } from "../useRequest";
import { explore, type Explored, type Place } from "./study";

export interface Exploration {
  /** The latest that has come, which stays on the board while the next is on its way. */
  position?: Explored;
  isCurrent: boolean;
  problem: string;
}

/** No place means that it is not known yet. */
export function useExplored(place: Place | undefined): Exploration {
  const { answer, ...state } = useRequest(
    place && JSON.stringify(place),
    async () => place && { viewer: place.viewer, position: await explore(place) },
  );
  // Another viewer's position must not linger: it may hold what this one does not know.
  return { position: answer?.viewer === place?.viewer ? answer?.position : undefined, ...state };
}
