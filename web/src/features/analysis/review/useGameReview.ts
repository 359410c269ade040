import { useEffect, useMemo, useState } from "preact/hooks";
import { taskProblem } from "../../../common/coach/taskProblem";
import { recordReview } from "../../../common/progress/recordReview";
import { editGame } from "../../../common/studies/library";
import { mainLineKey, reviewOf } from "../../../common/studies/savedGame";
import { lineThrough, movesOf, ROOT, startOf } from "../../../common/studies/tree";
import { hidesMarks } from "../../../common/studies/views";
import type { GameReview, Place, TaskMessage } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";
import { useTasks } from "../../../platform/api/useTasks";
import { tabKeys } from "../../../platform/storage/keys";
import { useWhile } from "../../../platform/useWhile";
import type { Arrow } from "../../../ui/board/Arrows";
import type { Session } from "../useSession";
import { countsOf } from "./findings";
import { joined, sharesOf } from "./shares";

type Played = Omit<Place, "viewer">;

export interface ReviewState {
  /** The nodes of the main line, and the game that they make. */
  line: number[];
  played: Played;
  /** While it runs, a rough one stands in. */
  review?: GameReview;
  /** There is one, but it knows marks that the chosen view does not. */
  isWithheld: boolean;
  isRunning: boolean;
  progress?: TaskMessage["progress"];
  problem: string;
  /** The better move, and any threat or punishment, for the position after this node's move. */
  arrowsAt: (node: number) => Arrow[];
  start: () => void;
  stop: () => void;
}

function addToProgress(played: Played, { moves }: GameReview, side: Color): void {
  const counts = countsOf(moves, side);
  recordReview({
    ...played,
    side,
    bluffs: { made: counts.bluffs, believed: counts.believed },
    calls: { right: counts.rightCalls, wrong: counts.wrongCalls },
    mistakes: moves.flatMap(({ color, san, judgement, better: [best] }, ply) =>
      color === side && judgement !== "sound" && best
        ? { ply, played: san, better: { move: best.move, san: best.san }, judgement }
        : [],
    ),
  });
}

/** The review of the main line, which is kept with the game. */
export function useGameReview({ game, viewer, goTo }: Session): ReviewState {
  const { tree, playedAs } = game;
  const line = lineThrough(tree, ROOT);
  const key = mainLineKey(tree);
  const [wanted, setWanted] = useState(() => tabKeys.reviewing(game.id).get());
  const [refusal, setRefusal] = useWhile(key, "");
  const [draft, setDraft] = useWhile<GameReview | undefined>(key, undefined);
  function want(lineKey: string): void {
    tabKeys.reviewing(game.id).set(lineKey);
    setWanted(lineKey);
    setDraft(undefined);
  }
  const kept = reviewOf(game);
  // One that an earlier version made is done again, when it is asked for, to gain its explanations.
  const isRunning = line.length > 0 && wanted === key && !kept?.markings;
  const fen = startOf(tree, line.at(-1) ?? ROOT);
  const played = { variant: tree.variant, fen, moves: movesOf(tree, line) };
  const task = { task: "review", ...played };
  const words = useTasks(isRunning ? (draft ? sharesOf(task) : [{ ...task, quick: true }]) : []);
  const message = useMemo(() => joined(words, line.length), [words, line.length]);
  useEffect(() => {
    const { review, error, isRetrying } = message;
    if (review && !draft) return setDraft(review);
    if (review) editGame(game, (it) => ({ ...it, reviews: { ...it.reviews, [key]: review } }));
    else if (error && !isRetrying) setRefusal(taskProblem(message));
    else return;
    want("");
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each message is dealt with once
  }, [message]);
  const isOwnGame = playedAs?.moves === key;
  useEffect(() => {
    if (kept?.markings && playedAs && isOwnGame) addToProgress(played, kept, playedAs.side);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a review stands for its game
  }, [kept, isOwnGame]);

  const latest = (isRunning && draft) || kept;
  const review = hidesMarks(tree.variant, viewer) ? undefined : latest;
  return {
    line,
    played,
    review,
    isWithheld: review !== latest,
    problem: isRunning ? taskProblem(message) : refusal,
    isRunning,
    progress: draft && message.progress,
    arrowsAt(node) {
      const { better = [], threat, why } = review?.moves[line.indexOf(node)] ?? {};
      const arrows = better.slice(0, 1).map(({ move }): Arrow => ({ move, tone: "good" }));
      const danger = (why && !why.missed && why.key?.move) || (threat && threat.from + threat.to);
      return danger ? [...arrows, { move: danger, tone: "bad" }] : arrows;
    },
    start() {
      want(key);
      goTo(ROOT);
      scrollTo(0, 0);
    },
    stop: () => want(""),
  };
}
