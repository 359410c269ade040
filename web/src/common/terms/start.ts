// Where a new game or event starts.
import type { InferOutput } from "valibot";
import { ask } from "../../platform/api/client";
import { diagramPath } from "../../platform/api/diagramPath";
import { traitsOf } from "../../platform/api/traits";
import type { Position, Schemas, Variant } from "../../platform/api/types";
import type * as shapes from "../../platform/storage/shapes";

/** By square. A piece that it leaves out faces as usual. */
export type Facings = InferOutput<typeof shapes.facings>;
export type FacingChoice = InferOutput<typeof shapes.facingChoice>;

/** What a request for a game or an event says of it. */
export interface Start {
  fen?: string;
  shuffle?: boolean;
}

export function withFacings(usual: Position, facings: Facings): Position {
  const pieces = usual.pieces.map((piece) =>
    piece.facing ? { ...piece, facing: facings[piece.square] ?? piece.facing, attacks: [] } : piece,
  );
  return { ...usual, pieces };
}

/** Undefined if they are the usual ones. */
export async function fenWith(variant: Variant, facings: Facings): Promise<string | undefined> {
  const usual = await ask<Position>(diagramPath(variant));
  const pieces = withFacings(usual, facings).pieces.map(({ square, color, type, facing }) => ({
    square,
    color,
    type,
    facing,
  }));
  const { fen } = await ask<Schemas["WrittenSetup"]>("/study/setup", undefined, {
    variant,
    pieces,
    turn: usual.turn,
  });
  return fen === usual.fen ? undefined : fen;
}

/** A FEN that was typed has its own facings. */
export async function startOf(variant: Variant, fen: string, choice: FacingChoice): Promise<Start> {
  if (fen.trim()) return { fen };
  if (!traitsOf(variant).hasFacings) return {};
  if (choice.kind === "shuffled") return { shuffle: true };
  return choice.kind === "chosen" ? { fen: await fenWith(variant, choice.facings ?? {}) } : {};
}
