// The lessons on deciding under doubt. Each leads into a kind of drill.
import { t } from "@lingui/macro";
import { percentText } from "../../platform/messages/intl";
import { isAttacked, type Lesson, type QuizStep } from "../lesson";
import { START } from "./starts";

type Quiz = Pick<QuizStep, "options" | "answer">;

function quiz(options: string[], right: number): Quiz {
  return { options, answer: () => options[right] ?? "" };
}

const odds = (...shares: number[]): string[] => shares.map((share) => percentText(share));

export const DOUBT_LESSONS: Lesson[] = [
  {
    id: "break-even",
    title: t`Break-even odds`,
    drill: "call",
    steps: [
      {
        fen: START,
        moves: "e4 Nf6",
        text: t`To ignore the knight is to call it. Say that gains 5 points of winning chances if it is unmarked, and loses 5 if it is marked. At what odds do you break even?`,
        hint: t`You risk just as much as you can gain.`,
        ...quiz(odds(0.25, 0.5, 0.75), 1),
        lesson: t`Call if you think a mark less likely than that, and give way if you think it more likely.`,
      },
      {
        fen: START,
        moves: "e4 e6 Qh5 Nf6",
        text: t`Now it attacks your queen. A call still gains 5 points if the knight is unmarked, but loses 45 if it is marked. Where do you break even?`,
        hint: t`One wrong call costs as much as nine right ones gain.`,
        ...quiz(odds(0.1, 0.5, 0.9), 0),
        lesson: t`Divide the gain by the gain plus the risk: 5 by 50. The more is at stake, the surer you must be to call.`,
      },
      {
        fen: START,
        moves: "e4 e6 Qh5 Nf6",
        text: t`About half of all knights are marked, and you break even at 10%. Play by the odds.`,
        hint: t`Give way: move the queen to a safe square.`,
        line: "h5f3",
        goal: (position) =>
          position.pieces.some(
            ({ color, type, square }) =>
              color === "white" && type === "queen" && !isAttacked(position, square, "black"),
          ),
        lesson: t`That was right even if the knight is a bluff. Judge a choice by what you could know, and not by how it turned out.`,
      },
    ],
  },
  {
    id: "tells",
    title: t`Reading tells`,
    drill: "read",
    steps: [
      {
        fen: START,
        moves: "e4 e6 Qh5 Nf6 Nc3 Be7",
        text: t`You left your queen where the knight could take her, and Black moved a bishop. How likely is the knight to be marked?`,
        hint: t`Who would pass up a queen to keep a secret?`,
        ...quiz(odds(0.05, 0.45, 0.95), 0),
        lesson: t`The better the capture that was passed up, the louder the tell.`,
      },
      {
        fen: START,
        moves: "e4 e5 Nc3 Qh4 d3 Nc6",
        text: t`Black’s queen could have taken your pawn on e4, and did not. What does that tell you of her?`,
        hint: t`Count the pawn’s guards. Would a marked queen have taken it?`,
        ...quiz([t`Almost nothing`, t`She is unmarked`], 0),
        lesson: t`A move is a tell only if the owner of a marked piece would have played otherwise.`,
      },
      {
        fen: START,
        moves: "e4 e5 Nf3 Nc6 Bc4 Bc5",
        text: t`Your knight attacks e5, and Black trusts the knight on c6 alone to guard it. What does that suggest of the guard?`,
        hint: t`An unmarked guard could not take back.`,
        ...quiz([t`Surely marked`, t`Perhaps marked`, t`Unmarked`], 1),
        lesson: t`This tell is weak, since it is cheap to fake. Start from how often such a piece is marked, and let each tell move you by what it would cost to fake.`,
      },
    ],
  },
  {
    id: "secrets",
    title: t`Keeping a secret`,
    drill: "bluff",
    steps: [
      {
        fen: "6k1/5ppp/8/4p3/8/5N2/1B3PPP/6K1 w - - 0 1 MmmmuMmmmmM",
        text: t`Both your knight and your bishop could take the pawn on e5. Take it, and tell Black nothing new.`,
        hint: t`The square plate shows that Black has already seen the knight’s mark.`,
        line: "f3e5",
        lesson: t`Every attempt reveals the attacker, so let a piece that is already known do the work.`,
      },
      {
        fen: START,
        moves: "e4 d5 exd5 Qxd5 Nc3 e6",
        text: t`You attacked the queen with an unmarked knight, and Black has called. You cannot take her. What will Black know after your next move?`,
        hint: t`What would you do with a marked knight?`,
        ...quiz([t`Nothing new`, t`It is unmarked`], 1),
        lesson: t`A bluff that is called costs you the secret, and nobody need fear that knight again.`,
      },
      {
        fen: "6k1/5ppp/8/3q4/2p5/7P/Q4PP1/1N4K1 w - - 0 1 MmmmmmmmmmuM",
        text: t`Your unmarked knight can threaten the pawn on c4, or the queen. Make the threat that will be believed.`,
        hint: t`Black can afford to test you with a pawn.`,
        line: "b1c3 d5e5",
        lesson: t`Bluff where a call would risk much, and with a piece that has not yet passed up a capture. Otherwise hold back, and keep the secret.`,
      },
    ],
  },
];
