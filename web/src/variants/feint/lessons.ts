import type { Square } from "../../platform/api/types";
import { rowsOf } from "../../ui/board/geometry";
import {
  anyLegalMove,
  pieceOn,
  takes,
  winsBy,
  type Lesson,
  type Setting,
  type Step,
} from "../lesson";
import { markingFigures } from "./markings";

const ARRAY = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** The rooks, the queen, the king's bishop and the four middle pawns. */
const USUAL_MARKING = "a1 d1 f1 h1 c2 d2 e2 f2";

/** The start with White's marking. Black has the usual one. */
function startWith(marking: Square[]): string {
  const squares = rowsOf({ size: 8, bottom: "white" }).slice(-2).flat();
  const white = squares.map((square) =>
    square === "e1" ? "M" : marking.includes(square) ? "m" : "u",
  );
  return `${ARRAY} muumMmumuummmmuu${white.join("")}`;
}

const START = startWith(USUAL_MARKING.split(" "));
const BACK_RANK = "2r3k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1";
const RACE = "8/8/8/6P1/1k6/8/1p1N3K/8 w - - 0 1 mMmuM";
const PROBE = "6k1/5ppp/5n2/3p2P1/3P4/1Q6/5P1P/6K1 w - - 0 1 MmmmumummmmM";

/** Ten pieces can move at the start, so one of them is unmarked under any marking. */
const FIRST_MOVES = "g1f3 b1c3 e2e4 d2d4 c2c4 f2f4 b2b3 g2g3 a2a3 h2h3".split(" ");

function chooseMarking({ traits }: Setting): Step {
  const quota = traits.quota ?? { marks: 0, pawns: 0 };
  return {
    fen: ARRAY,
    text: `Only marked pieces can capture. Before the game you secretly mark ${quota.marks}, of which at least ${quota.pawns} are pawns. Tap your pieces to choose.`,
    hint: "Try the queen, both rooks, a bishop and four pawns. The king is always marked, and does not count.",
    marking: USUAL_MARKING,
    quota,
    lesson: `That is one of ${markingFigures(traits).markings} markings. Your opponent chooses too, and neither of you sees the other’s.`,
  };
}

function moveUnmarked({ marking = USUAL_MARKING.split(" ") }: Setting): Step {
  const line = FIRST_MOVES.find((move) => !marking.includes(move.slice(0, 2))) ?? "";
  return {
    fen: startWith(marking),
    text: "Fangs show your marked pieces, and a dash your unmarked ones. Black’s show nothing, as you do not know them. Move an unmarked piece.",
    hint: `The piece on ${line.slice(0, 2)} has no fangs.`,
    line,
    goal: (position) => pieceOn(position, position.lastMove?.to)?.marked === false,
    lesson: "It moves as it does in chess, so Black has learned nothing for certain.",
  };
}

export const FEINT_LESSONS: Lesson[] = [
  { id: "marking", title: "Marking your army", steps: [chooseMarking, moveUnmarked] },
  {
    id: "attempts",
    title: "Attempts",
    steps: [
      {
        fen: START,
        moves: "e4 d5",
        text: "Any move that would capture in chess is an attempt. Make one with your marked pawn on e4.",
        hint: "Move it to d5.",
        line: "e4d5",
        lesson:
          "A marked attacker captures. Its fangs are now on a square plate: an attempt reveals both pieces to everyone, for good.",
      },
      {
        fen: START,
        moves: "Nc3 d5",
        text: "Now see what a feint costs. Attempt the pawn on d5 with your unmarked knight.",
        hint: "Move the knight from c3 to d5, and agree to give it up.",
        line: "c3d5",
        lesson:
          "An unmarked attacker leaves the board, and its target stays. You have only learned that the pawn is marked.",
      },
      {
        fen: START,
        moves: "e4 Nf6",
        text: "Black’s knight attacks your pawn on e4, if it is marked. Find out: ignore it, and play your d-pawn to d4.",
        hint: "Move the pawn from d2 to d4.",
        line: "d2d4 f6e4",
        lesson:
          "It was unmarked, so Black has lost a knight. A better player would have left it there, and kept you guessing.",
      },
    ],
  },
  {
    id: "checks",
    title: "Every piece gives check",
    steps: [
      {
        fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 MmumuM",
        text: "Your rook could never capture anything. Check ignores marks, though. Give mate.",
        hint: "Black’s king is shut in behind its pawns.",
        line: "a1a8",
        goal: winsBy("checkmate"),
        lesson: "Against a king, an unmarked piece is as good as a marked one.",
      },
      {
        fen: "4k3/8/b7/8/8/8/4r3/4K3 w - - 0 1 MUUM",
        text: "Both of Black’s pieces are known to be unmarked, and you are still in check. Try taking the rook; then find a way out.",
        hint: "The bishop guards the rook against your king. Step aside.",
        line: "e1d1",
        goal: anyLegalMove,
        lesson:
          "An unmarked piece also guards squares and pieces against a king, and bars castling.",
      },
    ],
  },
  {
    id: "mates",
    title: "A mate that a mark would parry",
    steps: [
      {
        fen: `${BACK_RANK} UMmmmmmmmM`,
        text: "In chess, Black’s rook would guard the back rank. Here it is known to be unmarked. Give mate.",
        hint: "If that rook attempted yours it would vanish, and the check would remain.",
        line: "e1e8",
        goal: winsBy("checkmate"),
        lesson:
          "An unmarked piece can block a check, but it cannot answer one by attempting the checker.",
      },
      {
        fen: `${BACK_RANK} mMmmmmmmmM`,
        text: "The same position, but now you do not know the rook’s status. Try the same check.",
        hint: "Move your rook to e8.",
        line: "e1e8 c8e8",
        lesson:
          "This rook was marked. One hidden mark was the difference between mating and losing a rook.",
      },
      {
        fen: "6k1/5ppp/8/8/8/5N2/5PPP/R3r1K1 w - - 0 1 MmmmmmmmumM",
        text: "Now you are in check, and two of your pieces attack the rook. Save your king.",
        hint: "Only the one with fangs can do it.",
        line: "f3e1",
        goal: takes("rook"),
        lesson: "Keep a marked defender near your king. Without the knight’s mark, that was mate.",
      },
    ],
  },
  {
    id: "odds",
    title: "Counting the odds",
    steps: [
      {
        fen: START,
        text: "Each number is the share of Black’s possible markings in which that piece is marked. Which is likelier to be marked?",
        hint: "Compare the numbers on e7 and g8.",
        oddsOn: ["e7", "g8"],
        options: ["The pawn on e7", "The knight on g8"],
        answer: (position) =>
          (pieceOn(position, "e7")?.odds ?? 0) > (pieceOn(position, "g8")?.odds ?? 0)
            ? "The pawn on e7"
            : "The knight on g8",
        lesson:
          "At least four of the eight marks go to pawns, so a pawn is a little likelier than any other piece.",
      },
      {
        fen: START,
        moves: "e3 a6 Bxa6 bxa6 g4 h5 Bd3 hxg4 h4 g5 a3 gxh4",
        text: "Four of Black’s pawns have left the board, and attempts showed that all four were unmarked. What are the odds that the pawn on e7 is marked?",
        hint: "Black had to mark at least four pawns.",
        options: ["0%", "50%", "100%"],
        answer: (position) => `${100 * (pieceOn(position, "e7")?.odds ?? 0)}%`,
        lesson:
          "The other four must be marked, and a round plate shows such a deduction. Pieces that have gone still count.",
      },
    ],
  },
  {
    id: "bluffing",
    title: "Bluffing",
    steps: [
      {
        fen: START,
        moves: "e4 d5 exd5 Qxd5",
        text: "Black cannot see your marks. Attack the queen with a piece that could never take her.",
        hint: "Develop the knight on b1.",
        line: "b1c3 d5a5",
        goal: ({ pieces }) =>
          pieces.some(
            ({ color, marked, attacks }) => color === "white" && !marked && attacks.includes("d5"),
          ),
        lesson:
          "Black would not bet a queen on it, and you have gained a move. A threat works for as long as it is a secret.",
      },
      {
        fen: START,
        moves: "e4 Nf6 Bc4 e6 Nf3 Be7",
        text: "Twice now, Black’s knight could have taken your pawn on e4 for nothing. What does that suggest?",
        hint: "Would you have passed it up with a marked knight?",
        options: ["It is marked", "It is unmarked"],
        answer: () => "It is unmarked",
        lesson:
          "A capture passed up is a tell, which the counted odds ignore and the computer does not. A cunning player sometimes passes one up on purpose.",
      },
    ],
  },
  {
    id: "blocking",
    title: "Giving a piece to stop a pawn",
    steps: [
      {
        fen: RACE,
        text: "Black is about to promote. Your knight attacks b1, but it is unmarked and could not take a queen there. Stop the pawn.",
        hint: "A pawn cannot step onto a square that is occupied.",
        line: "d2b1 b4b3",
        lesson: "An unmarked piece is still a body in the way. Black’s king must go and fetch it.",
      },
      {
        fen: RACE,
        moves: "Nb1 Kb3",
        text: "The knight is doomed, and it is buying you time. Promote in three moves.",
        hint: "Leave the knight where it is, and run.",
        line: "g5g6 b3c2 g6g7 c2b1 g7g8q",
        goal: ({ pieces }) => pieces.some(({ id, type }) => id === "g5" && type !== "pawn"),
        lesson:
          "A piece that could never capture has won you the race. A promoted pawn keeps its status.",
      },
    ],
  },
  {
    id: "probing",
    title: "Giving a piece to learn a status",
    steps: [
      {
        fen: PROBE,
        text: "Your queen could take on d5, if only you knew whether the knight that guards it is marked. Spend your unmarked pawn to find out.",
        hint: "Attempt the knight with the pawn on g5.",
        line: "g5f6 h7h6",
        lesson:
          "A failed attempt still reveals its target. The knight is unmarked, and so it guards nothing but squares against your king.",
      },
      {
        fen: PROBE,
        moves: "gxf6 h6",
        text: "Now use what you paid for.",
        hint: "Nothing that can capture guards d5.",
        line: "b3d5",
        lesson:
          "You gave a pawn that could not capture for one that could, and Black’s knight will never bluff again.",
      },
    ],
  },
];
