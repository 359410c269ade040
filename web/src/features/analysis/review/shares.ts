// A review is split into shares, which take the plies in turn, so that it can use several cores.
import type { ReviewedMove, TaskMessage } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";
import { HAS_SERVER } from "../../../platform/edition";

export function sharesOf(task: object): object[] {
  // A club may be one client to its server, and this leaves it one of the usual four analysts.
  const shares = HAS_SERVER ? 3 : Math.min(navigator.hardwareConcurrency || 1, 8);
  return Array.from({ length: shares }, (_, share) => ({ ...task, share, shares }));
}

function accuracyOf(moves: ReviewedMove[], side: Color): number | null {
  const own = moves.filter(({ color }) => color === side);
  const weights = own.reduce((sum, { weight }) => sum + weight, 0);
  const scores = own.reduce((sum, { weight, accuracy }) => sum + weight * accuracy, 0);
  return weights === 0 ? null : Math.round((100 * scores) / weights);
}

/** What one socket would have said of the whole game, from the latest word on each share. */
export function joined(words: (TaskMessage | undefined)[], plies: number): TaskMessage {
  const failures = words.filter((word) => word?.error);
  const failure = failures.find((word) => !word?.isRetrying) ?? failures[0];
  if (failure) return failure;
  const reviews = words.flatMap((word) => word?.review ?? []);
  if (!reviews[0] || reviews.length < words.length) {
    if (words.length === 0) return {};
    const reached = words.reduce(
      (sum, word) => sum + (word?.review ? plies : (word?.progress?.done ?? 0)),
      0,
    );
    return { progress: { done: Math.floor(reached / words.length), total: plies } };
  }
  const moves = reviews[0].moves.flatMap((_, round) =>
    reviews.flatMap((it) => it.moves[round] ?? []),
  );
  const accuracy = { white: accuracyOf(moves, "white"), black: accuracyOf(moves, "black") };
  return { done: true, review: { ...reviews[0], moves, accuracy } };
}
