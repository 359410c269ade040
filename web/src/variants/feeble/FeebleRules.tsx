import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { Link } from "../../platform/router";
import { Figure, Rulings } from "../rules/parts";

const PIECES = [
  [t`King`, t`to the square that it faces`, "45°"],
  [t`Rook`, t`to the square that it faces`, "90°"],
  [t`Queen`, t`to the square that it faces, or the one a veer from it`, t`45° or 90°`],
  [t`Knight`, t`in one leap: a square ahead, then a square after a veer`, "45°"],
  [t`Pawn`, t`one square forward, and captures diagonally`, t`never`],
];

const RULINGS: [string, string, string][] = [
  [
    "L1",
    t`Black’s pawns start on rank 5.`,
    t`Howe’s text puts them on rank 6, on top of the pieces, which must be a misprint.`,
  ],
  [
    "L2",
    t`Every piece starts facing the opponent. Any other facings can be chosen for a new game.`,
    t`Howe gives the facings only in a diagram that we could not obtain, and this keeps the array symmetric, as his opposite veers intend.`,
  ],
  [
    "L3",
    t`A promoted piece faces north for White and south for Black, whatever the start, so it must turn before it can step.`,
    t`Betza promotes to a piece of the starting array.`,
  ],
  [
    "L4",
    t`The 100 moves without progress are 100 by each player: 200 plies.`,
    t`FIDE counts its 50 moves so.`,
  ],
  [
    "L5",
    t`A king may not enter an attacked throne.`,
    t`FIDE’s laws hold where nothing overrides them.`,
  ],
  [
    "L6",
    t`There is no draw by agreement, and running out of time always loses.`,
    t`Betza turns each drawing rule that he mentions into a win.`,
  ],
  [
    "L7",
    t`Shuffled facings are our own option. Each White piece but the pawns gets a random facing from which it would have a step on an empty board, and Black’s mirror them.`,
    t`L2 is a guess, and this leaves no opening to learn by heart.`,
  ],
];

export function StepTable(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>{t`Piece`}</th>
          <th>{t({ message: "Steps", context: "rules" })}</th>
          <th>{t`Turns either way by`}</th>
        </tr>
      </thead>
      <tbody>
        {PIECES.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FeebleRules(): JSX.Element {
  return (
    <>
      <p class="lead">
        <Trans>
          It is <Link to="/rules/losalamos">Los Alamos Chess</Link> in which every piece but a pawn
          has a facing. A move is a step that way, or a turn on the spot.
        </Trans>
      </p>
      <h2>{t`Steps and turns`}</h2>
      <p>
        <Trans>
          A step may capture, and keeps the facing. A piece attacks only where it could step now, so
          a turn can give check. A <strong>veer</strong> is 45°: clockwise for White, anticlockwise
          for Black. North is towards rank 6 for both.
        </Trans>
      </p>
      <StepTable />
      <div class="figures">
        <Figure
          variant="feeble"
          fen="k5/6/5R/1Q4/6/2N2K w - - 0 1 f4=w,b3=nw,f1=nw 0,0"
          attacksOf={["b3", "f4", "c1", "f1"]}
        >
          <Trans>
            The big pointer is the facing. A queen’s small pointer is her second step, and a
            knight’s arrow is its leap.
          </Trans>
        </Figure>
        <Figure
          variant="feeble"
          fen="1n2k1/4q1/6/6/6/K5 w - - 0 1 e6=e 0,0"
          attacksOf={["b6", "e5", "e6"]}
        >
          <Trans>Black’s knights and queens veer the other way.</Trans>
        </Figure>
      </div>
      <h2>{t`Two limits`}</h2>
      <ul>
        <li>
          <Trans>After four turns in a row, you must step.</Trans>
        </li>
        <li>
          <Trans>
            No move may recreate an earlier position: the same pieces, squares, facings and player
            to move.
          </Trans>
        </li>
      </ul>
      <h2>{t({ message: "Winning", context: "rules" })}</h2>
      <p>
        <Trans>There are no draws. You have lost if, on your move:</Trans>
      </p>
      <ol>
        <li>
          <Trans>
            the enemy king stands on your <strong>throne</strong>, which is d1 for White and d6 for
            Black;
          </Trans>
        </li>
        <li>
          <Trans>you have no legal move, whether or not you are in check; or</Trans>
        </li>
        <li>
          <Trans>200 plies have passed without a capture or a pawn move.</Trans>
        </li>
      </ol>
      <p>
        <Trans>
          A bare king does not lose. Kings may stand side by side. Pawns promote to a queen, rook or
          knight.
        </Trans>
      </p>
      <div class="figures">
        <Figure variant="feeble" fen="k5/3K2/6/6/6/6 w - - 0 1 - 0,0" attacksOf={["d5"]}>
          <Trans>White steps onto Black’s throne, and wins.</Trans>
        </Figure>
        <Figure variant="feeble" fen="kK4/6/6/6/6/6 w - - 0 1 a6=n,b6=nw 0,0" moves="b6=w">
          <Trans>A king has turned to mate a king that faces off the board.</Trans>
        </Figure>
      </div>
      <Rulings rulings={RULINGS} />
      <h2>{t`Credit`}</h2>
      <p>
        <Trans>
          David Howe invented Feeble Los Alamos Chess in 2002, after Ralph Betza’s Feeble Chess.
        </Trans>
      </p>
    </>
  );
}
