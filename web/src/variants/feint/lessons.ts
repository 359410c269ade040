import { t } from "@lingui/macro";
import { percentText } from "../../platform/messages/intl";
import {
  anyLegalMove,
  pieceOn,
  takes,
  winsBy,
  type Lesson,
  type Setting,
  type Step,
} from "../lesson";
import { DOUBT_LESSONS } from "./doubtLessons";
import { markingFigures } from "./markings";
import { ARRAY, START, startWith, USUAL_MARKING } from "./starts";

const BACK_RANK = "2r3k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1";
const RACE = "8/8/8/6P1/1k6/8/1p1N3K/8 w - - 0 1 mMmuM";
const PROBE = "6k1/5ppp/5n2/3p2P1/3P4/1Q6/5P1P/6K1 w - - 0 1 MmmmumummmmM";

/** Ten pieces can move at the start, so one of them is unmarked under any marking. */
const FIRST_MOVES = "g1f3 b1c3 e2e4 d2d4 c2c4 f2f4 b2b3 g2g3 a2a3 h2h3".split(" ");

function chooseMarking({ traits }: Setting): Step {
  const quota = traits.quota ?? { marks: 0, pawns: 0 };
  const { marks, pawns } = quota;
  const { markings } = markingFigures(traits);
  return {
    fen: ARRAY,
    text: t`Only marked pieces can capture. Before the game you secretly mark ${marks}, of which at least ${pawns} are pawns. Tap your pieces to choose.`,
    hint: t`Try the queen, both rooks, a bishop and four pawns. The king is always marked, and does not count.`,
    marking: USUAL_MARKING,
    quota,
    lesson: t`That is one of ${markings} markings. Your opponent chooses too, and neither of you sees the other’s.`,
  };
}

function moveUnmarked({ marking = USUAL_MARKING.split(" ") }: Setting): Step {
  const line = FIRST_MOVES.find((move) => !marking.includes(move.slice(0, 2))) ?? "";
  const square = line.slice(0, 2);
  return {
    fen: startWith(marking),
    text: t`Fangs show your marked pieces, and a dash your unmarked ones. Black’s show nothing, as you do not know them. Move an unmarked piece.`,
    hint: t`The piece on ${square} has no fangs.`,
    line,
    goal: (position) => pieceOn(position, position.lastMove?.to)?.marked === false,
    lesson: t`It moves as it does in chess, so Black has learned nothing for certain.`,
  };
}

export const FEINT_LESSONS: Lesson[] = [
  { id: "marking", title: t`Marking your army`, steps: [chooseMarking, moveUnmarked] },
  {
    id: "attempts",
    title: t`Attempts`,
    steps: [
      {
        fen: START,
        moves: "e4 d5",
        text: t`Any move that would capture in chess is an attempt. Make one with your marked pawn on e4.`,
        hint: t`Move it to d5.`,
        line: "e4d5",
        lesson: t`A marked attacker captures. Its fangs are now on a square plate: an attempt reveals both pieces to everyone, for good.`,
      },
      {
        fen: START,
        moves: "Nc3 d5",
        text: t`Now see what a feint costs. Attempt the pawn on d5 with your unmarked knight.`,
        hint: t`Move the knight from c3 to d5, and agree to give it up.`,
        line: "c3d5",
        lesson: t`An unmarked attacker leaves the board, and its target stays. You have only learned that the pawn is marked.`,
      },
      {
        fen: START,
        moves: "e4 Nf6",
        text: t`Black’s knight attacks your pawn on e4, if it is marked. Find out: ignore it, and play your d-pawn to d4.`,
        hint: t`Move the pawn from d2 to d4.`,
        line: "d2d4 f6e4",
        lesson: t`It was unmarked, so Black has lost a knight. A better player would have left it there, and kept you guessing.`,
      },
    ],
  },
  {
    id: "checks",
    title: t`Every piece gives check`,
    steps: [
      {
        fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 MmumuM",
        text: t`Your rook could never capture anything. Check ignores marks, though. Give mate.`,
        hint: t`Black’s king is shut in behind its pawns.`,
        line: "a1a8",
        goal: winsBy("checkmate"),
        lesson: t`Against a king, an unmarked piece is as good as a marked one.`,
      },
      {
        fen: "4k3/8/b7/8/8/8/4r3/4K3 w - - 0 1 MUUM",
        text: t`Both of Black’s pieces are known to be unmarked, and you are still in check. Try taking the rook; then find a way out.`,
        hint: t`The bishop guards the rook against your king. Step aside.`,
        line: "e1d1",
        goal: anyLegalMove,
        lesson: t`An unmarked piece also guards squares and pieces against a king, and bars castling.`,
      },
    ],
  },
  {
    id: "mates",
    title: t`A mate that a mark would parry`,
    steps: [
      {
        fen: `${BACK_RANK} UMmmmmmmmM`,
        text: t`In chess, Black’s rook would guard the back rank. Here it is known to be unmarked. Give mate.`,
        hint: t`If that rook attempted yours it would vanish, and the check would remain.`,
        line: "e1e8",
        goal: winsBy("checkmate"),
        lesson: t`An unmarked piece can block a check, but it cannot answer one by attempting the checker.`,
      },
      {
        fen: `${BACK_RANK} mMmmmmmmmM`,
        text: t`The same position, but now you do not know the rook’s status. Try the same check.`,
        hint: t`Move your rook to e8.`,
        line: "e1e8 c8e8",
        lesson: t`This rook was marked. One hidden mark was the difference between mating and losing a rook.`,
      },
      {
        fen: "6k1/5ppp/8/8/8/5N2/5PPP/R3r1K1 w - - 0 1 MmmmmmmmumM",
        text: t`Now you are in check, and two of your pieces attack the rook. Save your king.`,
        hint: t`Only the one with fangs can do it.`,
        line: "f3e1",
        goal: takes("rook"),
        lesson: t`Keep a marked defender near your king. Without the knight’s mark, that was mate.`,
      },
    ],
  },
  {
    id: "odds",
    title: t`Counting the odds`,
    steps: [
      {
        fen: START,
        text: t`Each number is the share of Black’s possible markings in which that piece is marked. Which is likelier to be marked?`,
        hint: t`Compare the numbers on e7 and g8.`,
        oddsOn: ["e7", "g8"],
        options: [t`The pawn on e7`, t`The knight on g8`],
        answer: (position) =>
          (pieceOn(position, "e7")?.odds ?? 0) > (pieceOn(position, "g8")?.odds ?? 0)
            ? t`The pawn on e7`
            : t`The knight on g8`,
        lesson: t`At least four of the eight marks go to pawns, so a pawn is a little likelier than any other piece.`,
      },
      {
        fen: START,
        moves: "e3 a6 Bxa6 bxa6 g4 h5 Bd3 hxg4 h4 g5 a3 gxh4",
        text: t`Four of Black’s pawns have left the board, and attempts showed that all four were unmarked. What are the odds that the pawn on e7 is marked?`,
        hint: t`Black had to mark at least four pawns.`,
        options: [0, 0.5, 1].map((odds) => percentText(odds)),
        answer: (position) => percentText(pieceOn(position, "e7")?.odds ?? 0),
        lesson: t`The other four must be marked, and a round plate shows such a deduction. Pieces that have gone still count.`,
      },
    ],
  },
  {
    id: "bluffing",
    title: t`Bluffing`,
    steps: [
      {
        fen: START,
        moves: "e4 d5 exd5 Qxd5",
        text: t`Black cannot see your marks. Attack the queen with a piece that could never take her.`,
        hint: t`Develop the knight on b1.`,
        line: "b1c3 d5a5",
        goal: ({ pieces }) =>
          pieces.some(
            ({ color, marked, attacks }) => color === "white" && !marked && attacks.includes("d5"),
          ),
        lesson: t`Black would not bet a queen on it, and you have gained a move. A threat works for as long as it is a secret.`,
      },
      {
        fen: START,
        moves: "e4 Nf6 Bc4 e6 Nf3 Be7",
        text: t`Twice now, Black’s knight could have taken your pawn on e4 for nothing. What does that suggest?`,
        hint: t`Would you have passed it up with a marked knight?`,
        options: [t`It is marked`, t`It is unmarked`],
        answer: () => t`It is unmarked`,
        lesson: t`A capture passed up is a tell, which the counted odds ignore and the computer does not. A cunning player sometimes passes one up on purpose.`,
      },
    ],
  },
  {
    id: "blocking",
    title: t`Giving a piece to stop a pawn`,
    steps: [
      {
        fen: RACE,
        text: t`Black is about to promote. Your knight attacks b1, but it is unmarked and could not take a queen there. Stop the pawn.`,
        hint: t`A pawn cannot step onto a square that is occupied.`,
        line: "d2b1 b4b3",
        lesson: t`An unmarked piece is still a body in the way. Black’s king must go and fetch it.`,
      },
      {
        fen: RACE,
        moves: "Nb1 Kb3",
        text: t`The knight is doomed, and it is buying you time. Promote in three moves.`,
        hint: t`Leave the knight where it is, and run.`,
        line: "g5g6 b3c2 g6g7 c2b1 g7g8q",
        goal: ({ pieces }) => pieces.some(({ id, type }) => id === "g5" && type !== "pawn"),
        lesson: t`A piece that could never capture has won you the race. A promoted pawn keeps its status.`,
      },
    ],
  },
  {
    id: "probing",
    title: t`Giving a piece to learn a status`,
    steps: [
      {
        fen: PROBE,
        text: t`Your queen could take on d5, if only you knew whether the knight that guards it is marked. Spend your unmarked pawn to find out.`,
        hint: t`Attempt the knight with the pawn on g5.`,
        line: "g5f6 h7h6",
        lesson: t`A failed attempt still reveals its target. The knight is unmarked, and so it guards nothing but squares against your king.`,
      },
      {
        fen: PROBE,
        moves: "gxf6 h6",
        text: t`Now use what you paid for.`,
        hint: t`Nothing that can capture guards d5.`,
        line: "b3d5",
        lesson: t`You gave a pawn that could not capture for one that could, and Black’s knight will never bluff again.`,
      },
    ],
  },
  ...DOUBT_LESSONS,
];
