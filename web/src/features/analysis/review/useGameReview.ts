import { useEffect, useMemo, useState } from "preact/hooks";
import { editGame } from "../../../common/studies/library";
import { mainLineKey, reviewOf } from "../../../common/studies/savedGame";
import { lineThrough, movesOf, ROOT, startOf } from "../../../common/studies/tree";
import { hidesMarks } from "../../../common/studies/views";
import type { GameReview, TaskMessage } from "../../../platform/api/study";
import { useTasks } from "../../../platform/api/useTasks";
import { tabKeys } from "../../../platform/storage/keys";
import type { Arrow } from "../../../ui/board/Arrows";
import type { Session } from "../useSession";
import { joined, sharesOf } from "./shares";

export interface ReviewState {
  /** The nodes of the main line. */
  line: number[];
  review?: GameReview;
  /** There is one, but it knows marks that the chosen view does not. */
  isWithheld: boolean;
  isRunning: boolean;
  progress?: TaskMessage["progress"];
  error?: string;
  /** The better move and any threat, for the position after this node's move. */
  arrowsAt: (node: number) => Arrow[];
  start: () => void;
  stop: () => void;
}

/** The review of the main line, which is kept with the game. */
export function useGameReview({ game, viewer }: Session): ReviewState {
  const { tree } = game;
  const line = lineThrough(tree, ROOT);
  const key = mainLineKey(tree);
  const [wanted, setWanted] = useState(() => tabKeys.reviewing(game.id).get());
  const [refusal, setRefusal] = useState<{ key: string; error: string }>();
  function want(lineKey: string): void {
    tabKeys.reviewing(game.id).set(lineKey);
    setWanted(lineKey);
  }
  const kept = reviewOf(game);
  const isRunning = line.length > 0 && wanted === key && !kept;
  const fen = startOf(tree, line.at(-1) ?? ROOT);
  const task = { task: "review", variant: tree.variant, fen, moves: movesOf(tree, line) };
  const words = useTasks(isRunning ? sharesOf(task) : []);
  const message = useMemo(() => joined(words, line.length), [words, line.length]);
  useEffect(() => {
    const { review, error, isRetrying } = message;
    if (review) editGame(game, (it) => ({ ...it, reviews: { ...it.reviews, [key]: review } }));
    else if (error && !isRetrying) setRefusal({ key, error });
    else return;
    want("");
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each message is dealt with once
  }, [message]);

  const review = hidesMarks(tree.variant, viewer) ? undefined : kept;
  return {
    line,
    review,
    isWithheld: review !== kept,
    error: isRunning ? message.error : refusal?.key === key ? refusal.error : undefined,
    isRunning,
    progress: message.progress,
    arrowsAt(node) {
      const { better = [], threat } = review?.moves[line.indexOf(node)] ?? {};
      const arrows = better.slice(0, 1).map(({ move }): Arrow => ({ move, tone: "good" }));
      return threat ? [...arrows, { move: threat.from + threat.to, tone: "bad" }] : arrows;
    },
    start: () => want(key),
    stop: () => want(""),
  };
}
