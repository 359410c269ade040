import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { analysisPath, explorerPath } from "../../platform/api/links";
import type { Explored, Place } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { Color } from "../../platform/api/types";
import { useExplored } from "../../platform/api/useExplored";
import { download } from "../../platform/local/download";
import { shownSan } from "../../platform/messages/notation";
import { useRepeatShield } from "../../platform/repeats";
import { Link, navigate, redirect, useFragment, useTitle } from "../../platform/router";
import { useRequest } from "../../platform/useRequest";
import { useWhile } from "../../platform/useWhile";
import "../../styles/explorer.css";
import type { Arrow } from "../../ui/board/Arrows";
import { StudyBoard } from "../../ui/board/StudyBoard";
import { Stepper } from "../../ui/Stepper";
import { StudyLayout } from "../../ui/StudyLayout";
import { FreeGames } from "../../variants/FreeGames";
import { GUIDES, STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { VariantTabs } from "../../variants/VariantTabs";
import { variantTitle } from "../../variants/wording";
import { entryAt, movesOf, type Book, type Entry } from "./book";
import { MoveTable } from "./MoveTable";

const ARROWS = 3;
/** How many of the latest moves the heading names. */
const SHOWN_PLIES = 4;

async function loadBook(address: string): Promise<Book> {
  try {
    return JSON.parse(new TextDecoder().decode(await download(address))) as Book;
  } catch {
    throw new Error(t`the openings could not be downloaded`);
  }
}

/** Such as "3… Nc6 4. d4". */
function latestMoves(history: string[]): string {
  const first = Math.max(history.length - SHOWN_PLIES, 0);
  const numbered = history.map((san, ply) => {
    const number = Math.floor(ply / 2) + 1;
    return ply % 2 === 0 ? `${number}. ${san}` : ply === first ? `${number}… ${san}` : san;
  });
  return shownSan(numbered.slice(first).join(" "));
}

function modelText({ moves, result }: Book["models"][number]): string {
  const length = Math.ceil(moves.split(" ").length / 2);
  if (result === "1-0")
    return plural(length, { one: "White wins in # move", other: "White wins in # moves" });
  if (result === "0-1")
    return plural(length, { one: "Black wins in # move", other: "Black wins in # moves" });
  return plural(length, { one: "Drawn in # move", other: "Drawn in # moves" });
}

function arrowsFor(entry: Entry, { choices }: Explored): Arrow[] {
  return movesOf(entry)
    .slice(0, ARROWS)
    .flatMap(([san]) => choices.filter((choice) => choice.san === san))
    .map(({ move }) => ({ move, tone: "other" }));
}

function Notes({ variant }: { variant: StudiedVariant }): JSX.Element {
  return (
    <section class="card stack" aria-label={t`About the explorer`}>
      <VariantTabs section="explorer" variants={STUDIED_VARIANTS} current={variant} />
      <p class="quiet">
        <FreeGames strategy={GUIDES[variant].strategy} />{" "}
        {t`Beside each score is its 95% interval, which the bar draws around a line at 50%.`}
      </p>
      {traitsOf(variant).hasMarks && (
        <p class="quiet">
          {t`The explorer knows only what a spectator does. An attempt has a row for each way that it went: after :mu the attacker was marked, and its target unmarked.`}
        </p>
      )}
      <p>
        <Trans>
          Read more about the <Link to={`/strategy/${variant}`}>strategy</Link>.
        </Trans>
      </p>
    </section>
  );
}

export function ExplorerPage({ variant }: { variant: StudiedVariant }): JSX.Element {
  const game = variantTitle(variant);
  const title = t`${game} openings`;
  useTitle(title);
  useRepeatShield();
  const { openings } = GUIDES[variant].strategy;
  const { answer: book, ...loading } = useRequest(variant, () => loadBook(openings));
  const [bottom, setBottom] = useState<Color>("white");

  const address = useFragment();
  const line = address.get("moves")?.split(" ").filter(Boolean) ?? [];
  const moves = line.slice(0, Math.max(Number(address.get("ply") ?? Infinity), 0));
  const place: Place = { variant, fen: "", moves, viewer: "spectator", keepSecrets: true };
  const { position, isCurrent, problem } = useExplored(place);
  const [message, tell] = useWhile(moves.join(" "), "");
  const entry = book && position && entryAt(book, position.fen);
  const model = book?.models.find((each) => each.moves === line.join(" "));
  const history = position?.history ?? [];

  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.parentElement?.scrollTo(0, 0), [position?.fen, model]);

  const show = (shown: string[], ply?: number): void => redirect(explorerPath(variant, shown, ply));
  function play(san: string): void {
    const next = [...history, san];
    show(next.every((move, ply) => move === line[ply]) ? line : next, next.length);
  }

  const board = position && (
    <StudyBoard
      place={place}
      position={position}
      bottom={bottom}
      isOpen={isCurrent}
      arrows={entry && !model ? arrowsFor(entry, position) : []}
      onMove={({ san }) => play(san)}
      tell={tell}
    />
  );
  const action = (
    <div class="row">
      <Stepper
        ply={moves.length}
        latest={line.length}
        goTo={(ply) => show(line, ply)}
        onFlip={() => setBottom(bottom === "white" ? "black" : "white")}
      />
      <button onClick={() => navigate(analysisPath(place))}>{t`Analyse`}</button>
    </div>
  );
  const leastGames = book?.leastGames;
  return (
    <StudyLayout class="exercise explorer" board={board} action={action}>
      <p role="alert" class="problem">
        {problem || loading.problem || message}
      </p>
      <section ref={card} class="card stack" aria-label={t`Moves`}>
        <h1>{latestMoves(history) || title}</h1>
        {model && (
          <p class="hint">
            <strong>{modelText(model)}</strong> ·{" "}
            {history.length < line.length
              ? t`Step through it with the arrows.`
              : position?.result === "*"
                ? t`It was stopped here, with the result clear.`
                : t`This is how it ended.`}
          </p>
        )}
        {entry && <MoveTable entry={entry} mover={position.turn} onChoose={play} />}
        {book && position && !entry && !model && (
          <p>{t`Fewer than ${leastGames} games came this way, which is too few to go by.`}</p>
        )}
        {!book && <p class="quiet">{t`Loading the openings…`}</p>}
      </section>
      {entry && (
        <section class="card stack" aria-label={t`Model games`}>
          <h2>{t`Model games`}</h2>
          {entry.models
            .flatMap((index) => book.models[index] ?? [])
            .map((each) => (
              <button
                aria-pressed={each === model}
                onClick={() => show(each.moves.split(" "), history.length)}
              >
                {modelText(each)}
              </button>
            ))}
        </section>
      )}
      <Notes variant={variant} />
    </StudyLayout>
  );
}
