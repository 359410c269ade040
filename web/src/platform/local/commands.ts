// What the WebAssembly program is told, and what it answers: see src/toothless/wasm/exports.cpp.
import type { ApiResponse } from "../api/backend";

/** The rest of it is for the engine. */
export interface Search {
  game: string;
  number: number;
}

/** Each is answered with `Effects`. */
export type GameCommand =
  /** With `stopped`, clocks are charged up to then, and not since. */
  | { name: "start"; stopped?: number; skipsPauses?: boolean }
  | {
      name: "request";
      method: string;
      path: string;
      query: { name: string; value: string }[];
      token?: string;
    }
  | { name: "hear" | "leave"; game: string; subscriber: number }
  | ({ name: "searchBegan" | "searchEnded" } & Search)
  | { name: "tick" };

export type Command =
  | (GameCommand & { now: number })
  /** The payload is the pieces' artwork. All games are forgotten. */
  | { name: "open" }
  /** The payload is a saved game. */
  | { name: "put" | "check" }
  /** The payload is a `Search`, or a study socket's message. */
  | { name: "search" | "study" };

export type Payload = string | Uint8Array;

/** Nothing here may be shown until `games` are stored. */
export interface Effects {
  response?: ApiResponse;
  fault?: string;
  /** The saved text of each game that has changed, by id. */
  games: Record<string, string>;
  messages: { to: number; text: string }[];
  searches: Search[];
  cancelledSearches: number[];
  faults: string[];
  hasDeadlines: boolean;
  isComputerBusy: boolean;
}

export function requestCommand(method: string, target: string, token?: string): GameCommand {
  const { pathname, searchParams } = new URL(target, "http://toothless");
  const query = [...searchParams].map(([name, value]) => ({ name, value }));
  return { name: "request", method, path: pathname, query, token };
}
