import type { Variant } from "./types";

/** The request for a still board, without the "/api". */
export function diagramPath(variant: Variant, fen = "", moves = ""): string {
  return `/position?${new URLSearchParams({ variant, fen, moves })}`;
}
