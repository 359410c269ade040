import type { JSX } from "preact";
import { ask } from "../../platform/api/client";
import { diagramPath } from "../../platform/api/diagramPath";
import type { Position, Square, Variant } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";
import { BoardDrawing } from "./BoardDrawing";

export interface DiagramProps {
  variant: Variant;
  fen?: string;
  moves?: string;
  /** Shows what the pieces on these squares attack. */
  attacksOf?: Square[];
}

/** A still board. The server works it out, so the browser needs no rules of its own. */
export function Diagram({ variant, fen, moves, attacksOf }: DiagramProps): JSX.Element {
  const path = diagramPath(variant, fen, moves);
  const position = useRequest(path, () => ask<Position>(path)).answer;
  const targets = position?.pieces.flatMap(({ square, attacks }) =>
    attacksOf?.includes(square) ? attacks : [],
  );
  return (
    <span class="diagram">
      {position && (
        <BoardDrawing
          position={position}
          frame={{ size: position.size, bottom: "white" }}
          targets={targets}
        />
      )}
    </span>
  );
}
