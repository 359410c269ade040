import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { listText } from "../../platform/messages/intl";
import { pieceName } from "../../platform/names";
import { Figure } from "../rules/parts";
import { wordingOf } from "../wording";
import { Sheet, type Kit, type SheetProps } from "./Sheet";

/** With no referee to call them, most draws wait for a claim. */
export function Draws({ noProgressLimit }: { noProgressLimit: number }): JSX.Element {
  const quietMoves = noProgressLimit / 2;
  return (
    <Trans>
      Stalemate is a draw, and so are kings alone, or with one knight, or with bishops all on one
      colour. You may agree a draw, or claim one from the scoresheet when a position stands for the
      third time, or after {quietMoves} moves each in which no pawn moved and no piece left the
      board.
    </Trans>
  );
}

function ChessRuleSheet({ traits }: SheetProps): JSX.Element {
  const { id, size, hasCastling, hasEnPassant } = traits;
  const { title } = wordingOf(id);
  const promotions = listText(traits.promotions.map(pieceName), "or");
  return (
    <Sheet title={t`${title} over the board`} class="rule-sheet">
      <div class="figures-beside">
        <Figure variant={id}>
          <Trans>
            The start, on {size}×{size} squares. White moves first.
          </Trans>
        </Figure>
      </div>
      <h3>{t`Moves`}</h3>
      <p>
        <Trans>A piece captures by moving onto an enemy’s square. Only the knight jumps.</Trans>
      </p>
      <ul>
        <li>
          <Trans>The king steps one square in any direction.</Trans>
        </li>
        <li>
          <Trans>The queen slides along a rank, file or diagonal.</Trans>
        </li>
        <li>
          <Trans>The rook slides along a rank or file.</Trans>
        </li>
        {traits.pieceTypes.includes("bishop") && (
          <li>
            <Trans>The bishop slides along a diagonal.</Trans>
          </li>
        )}
        <li>
          <Trans>The knight leaps two squares one way and one across.</Trans>
        </li>
        <li>
          <Trans>
            A pawn steps one square forward, and captures one square diagonally forward. On the last
            rank it becomes one of these: {promotions}.
          </Trans>
        </li>
        <li>
          {hasEnPassant
            ? t`A pawn’s first move may be two squares. For one move, an enemy pawn may then take it as if it had gone one.`
            : t`There is no double step, and so no en passant.`}
        </li>
        <li>
          {hasCastling
            ? t`To castle, move the king two squares towards a rook, and the rook to the square that it crossed. Neither may have moved, nothing may stand between them, and the king may not leave, cross or enter an attacked square.`
            : t`There is no castling.`}
        </li>
      </ul>
      <h3>{t`The end`}</h3>
      <p>
        <Trans>
          You may not leave your king attacked. If it is attacked and you have no move, that is
          checkmate, and you lose. If it is not, that is stalemate.
        </Trans>
      </p>
      <p>
        <Draws noProgressLimit={traits.noProgressLimit} />
      </p>
      <p>
        <Trans>
          Running out of time loses, unless the opponent’s material cannot mate, which draws.
        </Trans>
      </p>
    </Sheet>
  );
}

/** For any variant in which pieces move and games end as in chess. */
export const CHESS_KIT: Kit = [[t`Rules`, ChessRuleSheet]];
