import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color, PieceType } from "../../platform/api/types";
import { coloredPieceName } from "../../platform/names";
import { COLORS } from "../../platform/words";
import { PieceArt } from "../../ui/board/PieceArt";
import { Sheet, type Kit, type SheetProps } from "../paper/Sheet";
import { Figure } from "../rules/parts";
import { wordingOf } from "../wording";
import { StepTable } from "./FeebleRules";

function RuleSheet({ traits }: SheetProps): JSX.Element {
  const { id, size, thrones, mostTurnsInARow, noProgressLimit } = traits;
  const { title } = wordingOf(id);
  const { white: whiteThrone, black: blackThrone } = thrones ?? {};
  const quietMoves = noProgressLimit / 2;
  const farCorner = `${String.fromCharCode(96 + size)}${size}`;
  return (
    <Sheet title={t`${title} over the board`} class="rule-sheet">
      <div class="figures-beside">
        <Figure variant={id}>{t`The start. White moves first.`}</Figure>
      </div>
      <p>
        <Trans>
          Play on {size}×{size} squares: a1 to {farCorner} of an ordinary board, with no bishops.
          Stand every piece but the pawns on its facing marker, with the big arrow towards the
          opponent.
        </Trans>
      </p>
      <h3>{t`Steps and turns`}</h3>
      <p>
        <Trans>
          A move is a <strong>step</strong>, which may capture and keeps the facing, or a{" "}
          <strong>turn</strong> on the spot. The marker travels with its piece. A piece attacks only
          where it could step now, so a turn can give check, and kings may stand side by side. You
          may not leave your king attacked.
        </Trans>
      </p>
      <p>
        <Trans>
          A <strong>veer</strong> is 45°: clockwise for White, anticlockwise for Black. The markers
          show it. North is towards rank {size} for both. A piece may face off the board.
        </Trans>
      </p>
      <StepTable />
      <p>
        <Trans>
          There is no castling, double step or en passant. A pawn promotes to a queen, rook or
          knight, facing the way the pawn went, so it must turn before it can step.
        </Trans>
      </p>
      <h3>{t({ message: "Winning", context: "rules" })}</h3>
      <p>
        <Trans>There are no draws, and a bare king plays on. You have lost if, on your move:</Trans>
      </p>
      <ol>
        <li>
          <Trans>
            the enemy king stands on your <strong>throne</strong>, which is {whiteThrone} for White
            and {blackThrone} for Black (it may not step there into check);
          </Trans>
        </li>
        <li>
          <Trans>you have no legal move, whether or not you are in check; or</Trans>
        </li>
        <li>
          <Trans>
            {quietMoves} moves each have passed with no capture or pawn move. Count them on the
            scoresheet.
          </Trans>
        </li>
      </ol>
      <p>
        <Trans>Running out of time always loses.</Trans>
      </p>
      <h3>
        <Trans>Two limits, and how to keep them</Trans>
      </h3>
      <p>
        <Trans>
          <strong>After {mostTurnsInARow} turns in a row, you must step.</strong> Move a coin along
          your counter with each turn, and back to 0 with each step.
        </Trans>
      </p>
      <p>
        <Trans>
          <strong>No move may recreate an earlier position:</strong> the same pieces, squares,
          facings and player to move. Nobody remembers them all, but a capture or a pawn move wipes
          the slate, and the usual case is both players undoing their last turns. We suggest a house
          rule: the opponent may show a repetition on the scoresheet before replying, and the move
          is then taken back. Otherwise it stands, though the app can review the game only up to it.
        </Trans>
      </p>
      <small>
        <Trans>
          David Howe invented Feeble Los Alamos Chess in 2002, after Ralph Betza’s Feeble Chess.
        </Trans>
      </small>
    </Sheet>
  );
}

/** Its arrows are at the rim, where the piece's base leaves them in sight. */
function Marker({ color, type }: { color: Color; type: PieceType }): JSX.Element {
  const veer = color === "white" ? 1 : -1;
  return (
    <svg
      class="marker"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={coloredPieceName(color, type)}
    >
      <path class="outline" d="M-20-49h40l29 29v40l-29 29h-40l-29-29v-40z" />
      <path d="M0-49L17-29H-17z" />
      <g transform={`scale(${veer} 1)`}>
        {type === "queen" && <path d="M0-48L9-33H-9z" transform="rotate(45)" />}
        {type === "knight" && <path class="bend" d="M28-12v-11l8-8m-7 0h7v7" />}
      </g>
      <PieceArt color={color} type={type} width={44} />
    </svg>
  );
}

function FacingMarkers({ traits, armies }: SheetProps): JSX.Element {
  const counts = [...Array((traits.mostTurnsInARow ?? 0) + 1).keys()];
  return (
    <Sheet title={t`Facing markers`}>
      <p>
        <Trans>
          Stand each piece on one, with spares for promotion. The big arrow is the facing. A queen’s
          small arrow is her second step, and a knight’s bent arrow is its leap.
        </Trans>
      </p>
      <div class="markers">
        {COLORS.map((color) => (
          <>
            {[
              ...armies[color].flatMap(({ facing, type }) => (facing ? type : [])),
              ...traits.promotions,
            ].map((type) => (
              <Marker color={color} type={type} />
            ))}
            <div class="turn-counter">
              <p>{color === "white" ? t`White’s turns in a row` : t`Black’s turns in a row`}</p>
              {counts.map((count) => (
                <span>{count}</span>
              ))}
              <small>{t`Then step`}</small>
            </div>
          </>
        ))}
      </div>
    </Sheet>
  );
}

export const FEEBLE_KIT: Kit = [
  [t`Rules`, RuleSheet],
  [t`Facing markers`, FacingMarkers],
];
