import type { JSX } from "preact";
import type { Piece, Square } from "../../platform/api/types";
import { pieceName } from "../../platform/names";
import { PieceIcon } from "../../ui/board/PieceArt";

interface Props {
  pieces: Piece[];
  /** Without these, it is to be filled in with a pen. */
  marked?: Square[];
  onChange?: (marked: Square[]) => void;
}

/** One side's first two ranks, with a box for each piece's mark. */
export function Army({ pieces, marked = [], onChange }: Props): JSX.Element {
  return (
    <div class="army" style={{ "--files": pieces.length / 2 }}>
      {pieces.map(({ square, color, type }) => {
        const isMarked = type === "king" || marked.includes(square);
        return (
          <label key={square}>
            <PieceIcon color={color} type={type} />
            {square}
            {onChange ? (
              <input
                type="checkbox"
                aria-label={`${square} ${pieceName(type)}`}
                checked={isMarked}
                disabled={type === "king"}
                onChange={() =>
                  onChange(isMarked ? marked.filter((it) => it !== square) : [...marked, square])
                }
              />
            ) : (
              <span class="box">{isMarked && "✓"}</span>
            )}
          </label>
        );
      })}
    </div>
  );
}
