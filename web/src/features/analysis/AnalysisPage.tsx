import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLibrary } from "../../common/studies/library";
import { followLink, lastOpenGame, openLibrary, rememberOpen } from "../../common/studies/opening";
import type { SavedGame } from "../../common/studies/savedGame";
import { isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import { useRepeatShield } from "../../platform/repeats";
import { currentPath, fragment, useTitle } from "../../platform/router";
import { problemText } from "../../platform/useRequest";
import { onDemand } from "../../ui/onDemand";

const AnalysisBoard = onDemand(async () => (await import("./AnalysisBoard")).AnalysisBoard);

const STORAGE_PROBLEMS = {
  full: t`This browser has no room left, so your latest changes may not be saved. Under Games, download or remove some.`,
  refused: t`This browser refuses to store games, so your changes may go when the page closes. Under Games, download them.`,
};

interface Visit {
  game?: SavedGame;
  /** Opening the same game again is another visit. */
  number: number;
  notices: string[];
  problem: string;
}

export function AnalysisPage(): JSX.Element {
  useTitle(t`Analysis`);
  useRepeatShield();
  const storageProblem = useLibrary();
  const [visit, setVisit] = useState<Visit>({ number: 0, notices: [], problem: "" });

  useEffect(() => {
    let stop: (() => void) | undefined;
    function show(game: SavedGame | undefined, problem = ""): void {
      if (game) rememberOpen(game.id, problem !== "");
      setVisit(({ number }) => ({ game, number: number + 1, notices: [], problem }));
    }
    function arrive(): void {
      stop?.();
      if (!currentPath().startsWith("/analysis")) return;
      const link = fragment();
      stop = keepTrying(
        () => openLibrary().then(() => followLink(link)),
        (linked) => show(linked ?? lastOpenGame()),
        (error) => show(isTransient(error) ? undefined : lastOpenGame(), problemText(error)),
      );
    }
    arrive();
    // A link that differs only after the # loads no page, but is announced like Back.
    window.addEventListener("popstate", arrive);
    return () => {
      stop?.();
      window.removeEventListener("popstate", arrive);
    };
  }, []);

  function open(game: SavedGame, notices: string[] = []): void {
    rememberOpen(game.id);
    setVisit(({ number }) => ({ game, number: number + 1, notices, problem: "" }));
  }

  const { game, number, ...told } = visit;
  return (
    <>
      <p role="alert" class="problem storage-problem">
        {storageProblem && STORAGE_PROBLEMS[storageProblem]}
      </p>
      {game ? (
        <AnalysisBoard key={number} opened={game} onOpen={open} {...told} />
      ) : (
        <p class="page quiet">{told.problem || t`Opening…`}</p>
      )}
    </>
  );
}
