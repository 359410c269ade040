import type { JSX } from "preact";
import type { Color, PieceType } from "../../platform/api/types";
import { capital, COLORS } from "../../platform/words";
import { PieceArt } from "../../ui/board/PieceArt";
import { Sheet, type Kit, type SheetProps } from "../paper/Sheet";
import { Figure } from "../rules/parts";
import { StepTable } from "./FeebleRules";

function RuleSheet({ traits }: SheetProps): JSX.Element {
  const { id, title, size, thrones, mostTurnsInARow, noProgressLimit } = traits;
  const farCorner = `${String.fromCharCode(96 + size)}${size}`;
  return (
    <Sheet title={`${title} over the board`} class="rule-sheet">
      <div class="figures-beside">
        <Figure variant={id}>The start. White moves first.</Figure>
      </div>
      <p>
        Play on {size}×{size} squares: a1 to {farCorner} of an ordinary board, with no bishops.
        Stand every piece but the pawns on its facing marker, with the big arrow towards the
        opponent.
      </p>
      <h3>Steps and turns</h3>
      <p>
        A move is a <strong>step</strong>, which may capture and keeps the facing, or a{" "}
        <strong>turn</strong> on the spot. The marker travels with its piece. A piece attacks only
        where it could step now, so a turn can give check, and kings may stand side by side. You may
        not leave your king attacked.
      </p>
      <p>
        A <strong>veer</strong> is 45°: clockwise for White, anticlockwise for Black. The markers
        show it. North is towards rank {size} for both. A piece may face off the board.
      </p>
      <StepTable />
      <p>
        There is no castling, double step or en passant. A pawn promotes to a queen, rook or knight,
        facing the way the pawn went, so it must turn before it can step.
      </p>
      <h3>Winning</h3>
      <p>There are no draws, and a bare king plays on. You have lost if, on your move:</p>
      <ol>
        <li>
          the enemy king stands on your <strong>throne</strong>, which is {thrones?.white} for White
          and {thrones?.black} for Black (it may not step there into check);
        </li>
        <li>you have no legal move, whether or not you are in check; or</li>
        <li>
          {noProgressLimit / 2} moves each have passed with no capture or pawn move. Count them on
          the scoresheet.
        </li>
      </ol>
      <p>Running out of time always loses.</p>
      <h3>Two limits, and how to keep them</h3>
      <p>
        <strong>After {mostTurnsInARow} turns in a row, you must step.</strong> Move a coin along
        your counter with each turn, and back to 0 with each step.
      </p>
      <p>
        <strong>No move may recreate an earlier position:</strong> the same pieces, squares, facings
        and player to move. Nobody remembers them all, but a capture or a pawn move wipes the slate,
        and the usual case is both players undoing their last turns. We suggest a house rule: the
        opponent may show a repetition on the scoresheet before replying, and the move is then taken
        back. Otherwise it stands, though the app can review the game only up to it.
      </p>
      <small>
        David Howe invented Feeble Los Alamos Chess in 2002, after Ralph Betza’s Feeble Chess.
      </small>
    </Sheet>
  );
}

/** Its arrows are at the rim, where the piece's base leaves them in sight. */
function Marker({ color, type }: { color: Color; type: PieceType }): JSX.Element {
  const veer = color === "white" ? 1 : -1;
  return (
    <svg class="marker" viewBox="-50 -50 100 100" role="img" aria-label={`${color} ${type}`}>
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
    <Sheet title="Facing markers">
      <p>
        Stand each piece on one, with spares for promotion. The big arrow is the facing. A queen’s
        small arrow is her second step, and a knight’s bent arrow is its leap.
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
              <p>{capital(color)}’s turns in a row</p>
              {counts.map((count) => (
                <span>{count}</span>
              ))}
              <small>Then step</small>
            </div>
          </>
        ))}
      </div>
    </Sheet>
  );
}

export const FEEBLE_KIT: Kit = { Rules: RuleSheet, "Facing markers": FacingMarkers };
