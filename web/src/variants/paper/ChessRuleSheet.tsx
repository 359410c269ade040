import type { JSX } from "preact";
import { Figure } from "../rules/parts";
import { Sheet, type SheetProps } from "./Sheet";

/** With no referee to call them, most draws wait for a claim. */
export function Draws({ noProgressLimit }: { noProgressLimit: number }): JSX.Element {
  return (
    <>
      Stalemate is a draw, and so are kings alone, or with one knight, or with bishops all on one
      colour. You may agree a draw, or claim one from the scoresheet when a position stands for the
      third time, or after {noProgressLimit / 2} moves each in which no pawn moved and no piece left
      the board.
    </>
  );
}

/** For any variant in which pieces move and games end as in chess. */
export function ChessRuleSheet({ traits }: SheetProps): JSX.Element {
  const { id, title, size, hasCastling, hasEnPassant, promotions } = traits;
  return (
    <Sheet title={`${title} over the board`} class="rule-sheet">
      <div class="figures-beside">
        <Figure variant={id}>
          The start, on {size}×{size} squares. White moves first.
        </Figure>
      </div>
      <h3>Moves</h3>
      <p>A piece captures by moving onto an enemy’s square. Only the knight jumps.</p>
      <ul>
        <li>The king steps one square in any direction.</li>
        <li>The queen slides along a rank, file or diagonal.</li>
        <li>The rook slides along a rank or file.</li>
        {traits.pieceTypes.includes("bishop") && <li>The bishop slides along a diagonal.</li>}
        <li>The knight leaps two squares one way and one across.</li>
        <li>
          A pawn steps one square forward, and captures one square diagonally forward. On the last
          rank it becomes one of these: {promotions.join(", ")}.
        </li>
        <li>
          {hasEnPassant
            ? "A pawn’s first move may be two squares. For one move, an enemy pawn may then take it as if it had gone one."
            : "There is no double step, and so no en passant."}
        </li>
        <li>
          {hasCastling
            ? "To castle, move the king two squares towards a rook, and the rook to the square that it crossed. Neither may have moved, nothing may stand between them, and the king may not leave, cross or enter an attacked square."
            : "There is no castling."}
        </li>
      </ul>
      <h3>The end</h3>
      <p>
        You may not leave your king attacked. If it is attacked and you have no move, that is
        checkmate, and you lose. If it is not, that is stalemate.
      </p>
      <p>
        <Draws noProgressLimit={traits.noProgressLimit} />
      </p>
      <p>Running out of time loses, unless the opponent’s material cannot mate, which draws.</p>
    </Sheet>
  );
}
