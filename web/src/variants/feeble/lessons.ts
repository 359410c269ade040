import { t } from "@lingui/macro";
import { anyLegalMove, isAttacked, pieceOn, takes, winsBy, type Lesson } from "../lesson";
import { caught } from "./chase";

const [rooks, rooksAside] = [caught("rook", "away"), caught("rook", "aside")];
const [kings, kingsAside] = [caught("king", "away"), caught("king", "aside")];
const queens = caught("queen", "away");

export const FEEBLE_LESSONS: Lesson[] = [
  {
    id: "rook-and-king",
    title: t`The rook and the king`,
    steps: [
      {
        fen: "5k/6/6/6/1n4/R4K w - - 0 1",
        text: t`A move is one step the way a piece faces, or a turn on the spot. A rook turns by 90°. Select yours, then a dot to step, or an arrow beside the board to turn. Take the knight in three moves.`,
        hint: t`Step to a2, turn east, and step again.`,
        line: "a1a2 f6=sw a2=e f6=w a2b2",
        goal: takes("knight"),
        lesson: t`A rook steps one square, and never faces a diagonal.`,
      },
      {
        fen: "5k/6/6/3n2/2K3/6 w - - 0 1 d3=n",
        text: t`A king also steps one square, but it turns by 45°. Take the knight in two moves.`,
        hint: t`Turn north-east first.`,
        line: "c2=ne f6=sw c2d3",
        goal: takes("knight"),
        lesson: t`A piece attacks only the squares that it could step to now. Pawns do not turn, and move as in chess, one square at a time.`,
      },
    ],
  },
  {
    id: "queen-and-knight",
    title: t`The queen and the knight`,
    steps: [
      {
        fen: "5k/6/6/3r2/2Q3/K5 w - - 0 1 d3=e",
        text: t`A queen has two steps: the way she faces, and 45° clockwise from it. Take the rook.`,
        hint: t`Her small pointer shows the second step.`,
        line: "c2d3",
        goal: takes("rook"),
        lesson: t`Black’s pieces are mirror images: their second step is anticlockwise.`,
      },
      {
        fen: "5k/6/6/1nQ3/6/K5 w - - 0 1",
        text: t`She turns by 45° or by 90°. Take the knight in two moves.`,
        hint: t`Turn her to face west.`,
        line: "c3=w f6=sw c3b3",
        goal: takes("knight"),
        lesson: t`With four turns and two steps, she is by far the nimblest piece.`,
      },
      {
        fen: "5k/6/6/6/3r2/KN4 w - - 0 1 d2=e",
        text: t`A knight has one leap: a square ahead, then one more after veering clockwise. It turns by 45°. Take the rook in two moves.`,
        hint: t`Point at a turn’s arrow, or tap it once, to see where the knight would then leap.`,
        line: "b1=ne f6=sw b1d2",
        goal: takes("rook"),
        lesson: t`It jumps over anything, and the line on the board always shows where it will land.`,
      },
    ],
  },
  {
    id: "checks",
    title: t`Check by turning`,
    steps: [
      {
        fen: "6/6/2Rk2/6/6/K5 w - - 0 1",
        text: t`Your rook stands beside the king, and does not attack it. Give check without stepping.`,
        hint: t`Turn the rook east.`,
        line: "c4=e d4d3",
        goal: ({ check }) => check,
        lesson: t`Turning does not get a king out of check. It must step, or the checker must be taken.`,
      },
      {
        fen: "2kR2/6/6/6/6/K5 w - - 0 1 c6=n",
        text: t`This king faces off the board, so it has no step at all. Give mate.`,
        hint: t`Any check will do.`,
        line: "d6=w",
        goal: winsBy("checkmate"),
        lesson: t`A king with no step is mated by any check that cannot be captured. Keep yours facing a safe, empty square.`,
      },
    ],
  },
  {
    id: "fork",
    title: t`The queen’s fork`,
    steps: [
      {
        fen: "6/6/2rk2/6/2Q3/K5 w - - 0 1 c4=w,d4=e",
        text: t`A queen attacks two neighbouring squares at once. Win the rook in two moves.`,
        hint: t`Step to where she attacks both king and rook.`,
        line: "c2c3 d4e4 c3c4",
        goal: takes("rook"),
        lesson: t`The king had to step, and the rook was left behind.`,
      },
      {
        fen: "6/6/6/2Qk2/3r2/K5 w - - 0 1 d3=e,d2=e",
        text: t`A turn can fork too. Win the rook in two moves.`,
        hint: t`Facing east, she also attacks south-east.`,
        line: "c3=e d3e3 c3d2",
        goal: takes("rook"),
        lesson: t`Two pieces side by side near an enemy queen are always at risk.`,
      },
    ],
  },
  {
    id: "chasing",
    title: t`Chasing a piece down`,
    steps: [
      {
        fen: "5k/6/1r4/6/1K4/6 w - - 0 1 b4=n",
        text: t`The rook faces away from your king. Keep attacking it, so that it never has a move to spare for turning. Take it in four moves.`,
        hint: t`Follow it up the file.`,
        line: "b2b3 b4b5 b3b4 b5b6 b4b5 b6=e b5b6",
        goal: takes("rook"),
        lesson: t`At the edge it needed a turn and a step, and had time for only one. A king that is chased like this is mated.`,
      },
      {
        fen: "5k/6/1q4/6/1K4/6 w - - 0 1 b4=n",
        text: t`Try the same on a queen.`,
        hint: t`Step to b3.`,
        line: "b2b3 b4a5",
        lesson: t`Her second step takes her off your line, and now it is you who must spend a move turning.`,
      },
      {
        fen: "5k/6/1r4/1K4/6/6 w - - 0 1 b4=e",
        text: t`David Howe, the game’s inventor, says that a king can chase down a rook or a king, but not a queen. We had the engine try every start. What do you think decides a chase of a rook?`,
        hint: t`This rook’s next step would take it off the king’s line.`,
        options: [t`The way the rook faces`, t`Nothing: it is always caught`],
        answer: () => t`The way the rook faces`,
        lesson: t`Howe is right about a piece that runs straight away: the king caught ${rooks} such rooks and ${kings} kings, but only ${queens} queens. Of those that faced aside, it caught just ${rooksAside} rooks and ${kingsAside} kings.`,
      },
    ],
  },
  {
    id: "retreat",
    title: t`Leaving time to retreat`,
    steps: [
      {
        fen: "5k/6/1p4/R5/6/5K w - - 0 1 a3=w",
        text: t`The pawn attacks your rook, which faces off the board. Can the rook get away?`,
        hint: t`Count the moves that it needs before it is on another square.`,
        options: [t`Yes`, t`No`],
        answer: ({ choices }) =>
          choices.some(({ move }) => /^a3[a-f]/.test(move)) ? t`Yes` : t`No`,
        lesson: t`It needs a turn and then a step, and the pawn needs only one move.`,
      },
      {
        fen: "5k/1p4/6/R5/6/5K w - - 0 1 a3=w",
        text: t`Here is the same position one move earlier. The pawn is coming. Get the rook to safety in two moves.`,
        hint: t`Turn now, so that you can step when you are attacked.`,
        line: "a3=s b5b4 a3a2",
        goal: (position) =>
          position.history.length === 3 &&
          position.pieces.some(
            ({ type, square }) => type === "rook" && !isAttacked(position, square, "black"),
          ),
        lesson: t`Give each piece a free step before it needs one.`,
      },
    ],
  },
  {
    id: "throne",
    title: t`The throne`,
    steps: [
      {
        fen: "6/2K3/6/k5/6/6 w - - 0 1",
        text: t`The gold squares are the thrones. You also win by walking your king onto Black’s. Do it in two moves.`,
        hint: t`Turn towards d6.`,
        line: "c5=ne a3a2 c5d6",
        goal: winsBy("throne"),
        lesson: t`A king that leaves home leaves the door open.`,
      },
      {
        fen: "2r3/1P1K2/6/k5/6/6 w - - 0 1 c6=e",
        text: t`A king may not enter a throne that is attacked. Win in two moves.`,
        hint: t`Your pawn can take the guard.`,
        line: "b5c6q a3a2 d5d6",
        goal: winsBy("throne"),
        lesson: t`A promoted piece faces forward, off the board, so it must turn before it can step.`,
      },
      {
        fen: "6/6/K5/6/3k2/2R3 w - - 0 1",
        text: t`Now Black is one step from your throne. Stop it.`,
        hint: t`Make the rook attack d1.`,
        line: "c1=e",
        goal: (position) =>
          isAttacked(position, "d1", "white") || pieceOn(position, "d1") !== undefined,
        lesson: t`One piece that faces the throne keeps a king out.`,
      },
    ],
  },
  {
    id: "limits",
    title: t`The limits on turns and repetition`,
    steps: [
      {
        fen: "5k/6/6/6/6/R4K w - - 4 3 - 4,0",
        text: t`You have made four turns in a row. Try a fifth, and then make a move that is allowed.`,
        hint: t`Step with the rook or the king.`,
        line: "a1a2",
        goal: anyLegalMove,
        lesson: t`You must step at least once in every five moves. The bar beside the board counts the turns that each side has left.`,
      },
      {
        fen: "5k/6/6/6/6/R4K w - - 0 1",
        moves: "a1=e f6=sw a1=s f6=s",
        text: t`No move may bring back an earlier position. One of your rook’s two turns would. Make the other.`,
        hint: t`It has already faced east, with everything else as it is now.`,
        line: "a1=w",
        lesson: t`You need not remember them: a barred turn is greyed out, and the referee gives the reason.`,
      },
      ({ traits: { noProgressLimit } }) => ({
        fen: "k5/6/6/1P4/6/5K w - - 4 5 - 0,4",
        text: t`There are no draws: a player with no legal move has lost. Black has made four turns in a row. Win at once.`,
        hint: t`Take away the king’s only step.`,
        line: "b3b4",
        goal: winsBy("stalemate"),
        lesson: t`Stalemate wins. And after ${noProgressLimit} plies with no capture or pawn move, the player who is then to move has lost.`,
      }),
    ],
  },
];
