// What differs between the kinds of drill: the question, the controls and the explanation.
import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Prospect } from "../../platform/api/study";
import { numberText, percentText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { pieceName } from "../../platform/names";
import { Clues } from "../coach/Clues";
import { DecisionCard } from "../coach/DecisionCard";
import { isReading, pointsFor, type Answer } from "../progress/answers";
import type { Drill } from "./drills";

function questionOf({ kind, card }: Drill): [title: string, task: string] {
  const { square } = card.piece;
  const [piece, counted] = [pieceName(card.piece.type), percentText(card.counted)];
  switch (kind) {
    case "call":
      return [
        t`Call it, or give way?`,
        t`The ${piece} on ${square} is a threat, if marked. Step back through the game for tells.`,
      ];
    case "bluff":
      return [
        t`Is a bluff worth trying?`,
        t`The ${piece} on ${square} cannot capture. After your moves so far, would the threat be believed?`,
      ];
    case "read":
      return [
        t`How likely is it to be marked?`,
        t`By counting alone, the ${piece} on ${square} has odds of ${counted}. Step back through the game for tells.`,
      ];
  }
}

export function Question({ drill }: { drill: Drill }): JSX.Element {
  const [title, task] = questionOf(drill);
  return (
    <>
      <h1>{title}</h1>
      <p class="task">{task}</p>
    </>
  );
}

export function ChoiceButtons(props: {
  drill: Drill;
  disabled: boolean;
  onChoose: (choice: Prospect) => void;
}): JSX.Element {
  const { kind, card } = props.drill;
  const [bold, safe] =
    kind === "call"
      ? [t({ message: "Call", context: "action" }), t`Give way`]
      : [t({ message: "Bluff", context: "action" }), t`Hold back`];
  const isSafe = (choice: Prospect): boolean => choice === card.choices[1];
  // The card lists the better threat first.
  const choices = [...card.choices].sort(
    (a, b) => Number(isSafe(a)) - Number(isSafe(b)) || a.move.localeCompare(b.move),
  );
  return (
    <>
      {choices.map((choice) => (
        <button class="option" disabled={props.disabled} onClick={() => props.onChoose(choice)}>
          {isSafe(choice) ? safe : bold} <b>{shownSan(choice.san)}</b>
        </button>
      ))}
    </>
  );
}

export function ReadSlider(props: {
  disabled: boolean;
  onSay: (chance: number) => void;
}): JSX.Element {
  const [chance, setChance] = useState(50);
  const share = percentText(chance / 100);
  return (
    <>
      <input
        type="range"
        step={5}
        value={chance}
        aria-label={t`The chance that it is marked`}
        aria-valuetext={share}
        onInput={(event) => setChance(event.currentTarget.valueAsNumber)}
      />
      <button
        class="primary say"
        disabled={props.disabled}
        onClick={() => props.onSay(chance / 100)}
      >
        {t`Say ${share}`}
      </button>
    </>
  );
}

/** For `Feedback`. A choice is judged by what could be known, however it turned out. */
export function verdictOn({ card }: Drill, answer: Answer): { success?: string; hint?: string } {
  if (!isReading(answer))
    return answer.isRight
      ? { success: t`Right: the odds were with you.` }
      : { hint: t`Not this time: the odds were against you.` };
  const said = percentText(answer.said);
  const earned = pointsFor(answer);
  const points = numberText(earned);
  const engines = numberText(pointsFor({ said: card.belief, marked: answer.marked }));
  const text = [
    answer.marked ? t`It was marked.` : t`It was unmarked.`,
    t`Your ${said} scores ${points}, and the engine’s reading scores ${engines}.`,
  ].join(" ");
  return earned > 0 ? { success: text } : { hint: text };
}

export function Explanation(props: {
  drill: Drill;
  answer: Answer;
  onPly: (ply: number) => void;
}): JSX.Element {
  const { drill, answer, onPly } = props;
  if (!isReading(answer))
    return (
      <DecisionCard dilemma={drill.card} played={answer.move} marked={drill.marked} onPly={onPly} />
    );
  return (
    <section class="card stack" aria-label={t`The tells`}>
      <Clues suspicion={drill.card} onPly={onPly} />
      <p class="quiet">
        {t`A sure answer scores 100 if it is right and −300 if it is wrong, and 50% scores nothing. One score is mostly luck: over many, your honest belief does best.`}
      </p>
    </section>
  );
}
