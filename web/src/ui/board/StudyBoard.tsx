import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../platform/api/client";
import {
  explore,
  withoutSuffix,
  type Explored,
  type NamedMove,
  type Place,
} from "../../platform/api/study";
import type { Color, Verdict } from "../../platform/api/types";
import { playSound } from "../../platform/sound";
import { useRetried } from "../../platform/useRetried";
import { refusalText } from "../../platform/messages/refusals";
import { announcement, sentence } from "../../platform/words";
import { Dialog } from "../Dialog";
import { Board, type BoardControls } from "./Board";
import { MoveQuestion, TypedMove } from "./MoveEntry";
import { OddsNote } from "./OddsNote";
import { useMoveInput } from "./useMoveInput";

interface Props extends Pick<BoardControls, "arrows" | "oddsOn" | "beliefs" | "notes" | "onDraw"> {
  place: Place;
  position: Explored;
  bottom: Color;
  /** Whether the side to move may be moved. */
  isOpen: boolean;
  /** The move stays on the board until any promise that this gives has settled. */
  onMove: (move: NamedMove, next: Explored) => unknown;
  tell: (message: string) => void;
}

/** By an attempt's suffix. */
const OUTCOMES: Record<string, string> = {
  mm: t`marked attacker, marked target`,
  mu: t`marked attacker, unmarked target`,
  um: t`unmarked attacker, marked target`,
  uu: t`unmarked attacker, unmarked target`,
};

/** Where the record lacks a status, an attempt can go more than one way. */
function Supposition(props: {
  choices: NamedMove[];
  onChoose: (choice?: NamedMove) => void;
}): JSX.Element {
  return (
    <Dialog title={t`Suppose that…`} onCancel={() => props.onChoose()}>
      {props.choices.map((choice) => (
        <button onClick={() => props.onChoose(choice)}>{OUTCOMES[choice.move.slice(-2)]}</button>
      ))}
    </Dialog>
  );
}

/** A board apart from any game, whose moves the server's referee judges. */
export function StudyBoard({
  place,
  position,
  bottom,
  isOpen,
  onMove,
  tell,
  ...marks
}: Props): JSX.Element {
  const [supposed, setSupposed] = useState<NamedMove[]>();
  const retried = useRetried(JSON.stringify(place), tell);
  const offered = (choices: NamedMove[]): string[] =>
    choices.map(({ move }) => withoutSuffix(move));
  const taking = offered(position.choices.filter(({ move }) => !move.includes(":u")));

  async function make(choice: NamedMove | undefined): Promise<void> {
    setSupposed(undefined);
    if (!choice) return;
    const next = await retried(() => explore({ ...place, moves: [...place.moves, choice.san] }));
    if (!next) return;
    playSound(choice.kind === "failed" || choice.kind === "capture" ? choice.kind : "move");
    tell("");
    await onMove(choice, next);
  }

  const legal = offered(position.choices);
  const input = useMoveInput({
    game: {
      ...position,
      legal,
      sacrifices: legal.filter((move) => !taking.some((other) => other.startsWith(move))),
    },
    me: isOpen && legal.length > 0 ? position.turn : undefined,
    async play(move) {
      // A pawn that turns out to be unmarked does not promote.
      const choices = position.choices.filter(
        (choice) =>
          [move, move.slice(0, 4)].includes(withoutSuffix(choice.move)) &&
          (move[2] !== "=" || choice.move === move),
      );
      if (choices.length > 1) setSupposed(choices);
      else await make(choices[0]);
    },
    async check(move) {
      const verdict = await retried(() =>
        ask<Verdict>("/study/check", undefined, { ...place, move }),
      );
      if (verdict?.refusal) tell(sentence(refusalText(verdict.refusal)));
      return verdict?.move ?? undefined;
    },
  });

  return (
    <>
      <div class="over-board">
        <OddsNote position={position} selected={input.controls.selected} beliefs={marks.beliefs} />
      </div>
      <Board position={input.position} bottom={bottom} {...input.controls} {...marks} />
      <p aria-live="polite" class="unseen">
        {announcement(position)}
      </p>
      <div class="typed">
        <TypedMove
          input={isOpen ? input : { ...input, type: async () => false }}
          position={position}
        />
      </div>
      <MoveQuestion input={input} />
      {supposed && <Supposition choices={supposed} onChoose={make} />}
    </>
  );
}
