import type { JSX } from "preact";
import { Link } from "../../platform/router";
import { Figure, Rulings } from "../rules/parts";

const PIECES = [
  ["King", "to the square that it faces", "45°"],
  ["Rook", "to the square that it faces", "90°"],
  ["Queen", "to the square that it faces, or the one a veer from it", "45° or 90°"],
  ["Knight", "in one leap: a square ahead, then a square after a veer", "45°"],
  ["Pawn", "one square forward, and captures diagonally", "never"],
];

const RULINGS: [string, string, string][] = [
  [
    "L1",
    "Black’s pawns start on rank 5.",
    "Howe’s text puts them on rank 6, on top of the pieces, which must be a misprint.",
  ],
  [
    "L2",
    "Every piece starts facing the opponent. Any other facings can be chosen for a new game.",
    "Howe gives the facings only in a diagram that we could not obtain, and this keeps the array symmetric, as his opposite veers intend.",
  ],
  [
    "L3",
    "A promoted piece faces north for White and south for Black, whatever the start, so it must turn before it can step.",
    "Betza promotes to a piece of the starting array.",
  ],
  [
    "L4",
    "The 100 moves without progress are 100 by each player: 200 plies.",
    "FIDE counts its 50 moves so.",
  ],
  [
    "L5",
    "A king may not enter an attacked throne.",
    "FIDE’s laws hold where nothing overrides them.",
  ],
  [
    "L6",
    "There is no draw by agreement, and running out of time always loses.",
    "Betza turns each drawing rule that he mentions into a win.",
  ],
  [
    "L7",
    "Shuffled facings are our own option. Each White piece but the pawns gets a random facing from which it would have a step on an empty board, and Black’s mirror them.",
    "L2 is a guess, and this leaves no opening to learn by heart.",
  ],
];

export function StepTable(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Piece</th>
          <th>Steps</th>
          <th>Turns either way by</th>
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
        It is <Link to="/rules/losalamos">Los Alamos Chess</Link> in which every piece but a pawn
        has a facing. A move is a step that way, or a turn on the spot.
      </p>
      <h2>Steps and turns</h2>
      <p>
        A step may capture, and keeps the facing. A piece attacks only where it could step now, so a
        turn can give check. A <strong>veer</strong> is 45°: clockwise for White, anticlockwise for
        Black. North is towards rank 6 for both.
      </p>
      <StepTable />
      <div class="figures">
        <Figure
          variant="feeble"
          fen="k5/6/5R/1Q4/6/2N2K w - - 0 1 f4=w,b3=nw,f1=nw 0,0"
          attacksOf={["b3", "f4", "c1", "f1"]}
        >
          The big pointer is the facing. A queen’s small pointer is her second step, and a knight’s
          arrow is its leap.
        </Figure>
        <Figure
          variant="feeble"
          fen="1n2k1/4q1/6/6/6/K5 w - - 0 1 e6=e 0,0"
          attacksOf={["b6", "e5", "e6"]}
        >
          Black’s knights and queens veer the other way.
        </Figure>
      </div>
      <h2>Two limits</h2>
      <ul>
        <li>After four turns in a row, you must step.</li>
        <li>
          No move may recreate an earlier position: the same pieces, squares, facings and player to
          move.
        </li>
      </ul>
      <h2>Winning</h2>
      <p>There are no draws. You have lost if, on your move:</p>
      <ol>
        <li>
          the enemy king stands on your <strong>throne</strong>, which is d1 for White and d6 for
          Black;
        </li>
        <li>you have no legal move, whether or not you are in check; or</li>
        <li>200 plies have passed without a capture or a pawn move.</li>
      </ol>
      <p>
        A bare king does not lose. Kings may stand side by side. Pawns promote to a queen, rook or
        knight.
      </p>
      <div class="figures">
        <Figure variant="feeble" fen="k5/3K2/6/6/6/6 w - - 0 1 - 0,0" attacksOf={["d5"]}>
          White steps onto Black’s throne, and wins.
        </Figure>
        <Figure variant="feeble" fen="kK4/6/6/6/6/6 w - - 0 1 a6=n,b6=nw 0,0" moves="b6=w">
          A king has turned to mate a king that faces off the board.
        </Figure>
      </div>
      <Rulings rulings={RULINGS} />
      <h2>Credit</h2>
      <p>David Howe invented Feeble Los Alamos Chess in 2002, after Ralph Betza’s Feeble Chess.</p>
    </>
  );
}
