import { t } from "@lingui/macro";
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownGame } from "../../common/embedding/address";
import { arrowsIn, glyphsOf, wordsOf } from "../../common/studies/comments";
import { isWhitesPly, moveNumber } from "../../common/studies/numbering";
import { shownSan } from "../../platform/messages/notation";
import { announcement, eventText, other, resultText } from "../../platform/words";
import { Problem } from "../../ui/Problem";
import { Stepper } from "../../ui/Stepper";
import { StudyLayout } from "../../ui/StudyLayout";
import { AppLink } from "./AppLink";
import { StillBoard } from "./StillBoard";
import { usePosition } from "./useLoaded";
import { Waiting } from "./Waiting";

interface MovesProps {
  game: ShownGame;
  sans: string[];
  ply: number;
  /** What the present move did, if the board cannot say it. */
  event: string;
  onPick: (ply: number) => void;
}

function Moves({ game: { fen, remarks }, sans, ply, event, onPick }: MovesProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = box.current?.parentElement;
    const current = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    // A low panel needs all its room for the comment. scrollIntoView would move the page outside.
    panel?.scrollTo(0, (current?.offsetTop ?? 0) - Math.max(0, (panel.clientHeight - 100) / 3));
  }, [ply]);
  const words = (at: number): string => wordsOf(remarks[at]?.comment);
  const remark = (at: number): JSX.Element | false => {
    const text = [at === ply && event, words(at)].filter(Boolean).join(" ");
    return text !== "" && <p class={at === ply ? "remark present" : "remark"}>{text}</p>;
  };
  return (
    <div ref={box} class="line" role="group" aria-label={t`Moves`}>
      {remark(0)}
      {sans.map((san, index) => (
        <Fragment key={index}>
          <button aria-current={index + 1 === ply} onClick={() => onPick(index + 1)}>
            {(index === 0 || words(index) || isWhitesPly(fen, index)) && (
              <span class="number">{moveNumber(fen, index)} </span>
            )}
            {shownSan(san)}
            {glyphsOf(remarks[index + 1]?.nags ?? [])}
          </button>
          {remark(index + 1)}
        </Fragment>
      ))}
    </div>
  );
}

export function SteppedGame({ game }: { game: ShownGame }): JSX.Element {
  const { variant, fen, moves, viewer, title, remarks } = game;
  const [ply, setPly] = useState(game.ply);
  const [bottom, setBottom] = useState(game.bottom);
  const end = usePosition(game);
  const { value: position, problem = "" } = usePosition({ ...game, moves: moves.slice(0, ply) });
  if (!end.value || !position) return <Waiting problem={end.problem ?? problem} />;

  const sans = end.value.history;
  const shownPly = position.history.length;
  const result = end.value.result === "*" ? game.result : end.value.result;
  const event = shownPly === ply && position.lastMove?.attempt ? eventText(position) : "";
  const line = new URLSearchParams({ variant, fen, moves: sans.join(" "), as: viewer });
  return (
    <StudyLayout
      class="stepped still"
      board={<StillBoard {...{ position, bottom }} arrows={arrowsIn(remarks[shownPly]?.comment)} />}
      action={
        <Stepper
          ply={ply}
          latest={sans.length}
          goTo={setPly}
          onFlip={() => setBottom(other(bottom))}
        />
      }
    >
      <Problem text={problem} />
      <p aria-live="polite" class="unseen">
        {announcement(position)} {wordsOf(remarks[shownPly]?.comment)}
      </p>
      {title && <h1>{title}</h1>}
      <Moves {...{ game, sans, ply, event }} onPick={setPly} />
      {result !== "*" && <p class="result">{resultText(result)}</p>}
      <AppLink to={`/analysis#${line}`} />
    </StudyLayout>
  );
}
