import type { Color } from "../api/types";
import type { Game } from "./useLiveGame";

/** What the parts of the game page share. */
export interface Table {
  game: Game;
  /** The side that this device plays just now. */
  me?: Color;
  /** The token whose view is shown. */
  token?: string;
  /** Posts to one of the game's routes as a side, `me` by default. A refusal is shown, and gives undefined. */
  post: <Answer = object>(route: string, body?: object, as?: Color) => Promise<Answer | undefined>;
  /** Shows a message until the next move. */
  tell: (message: string) => void;
}
