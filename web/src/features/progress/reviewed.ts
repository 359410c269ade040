import type { Reviewed } from "../../common/progress/recordReview";
import { keys } from "../../platform/storage/keys";
import { storedIn } from "../../platform/storage/storage";

export type Mistake = Reviewed["mistakes"][number] & {
  id: string;
  game: Reviewed;
  isCorrected: boolean;
};

/** By digest, the latest first. */
export function reviewedGames(): [string, Reviewed][] {
  return storedIn(keys.reviewed)
    .flatMap((key): [string, Reviewed][] => {
      const game = key.get();
      return game ? [[key.name.split(".")[1] ?? "", game]] : [];
    })
    .sort(([, a], [, b]) => b.time - a.time);
}

/** The latest game's first. */
export function pastMistakes(): Mistake[] {
  const corrected = new Set(keys.corrected.get());
  return reviewedGames().flatMap(([digest, game]) =>
    game.mistakes.map((mistake) => {
      const id = `${digest}-${mistake.ply}`;
      return { ...mistake, id, game, isCorrected: corrected.has(id) };
    }),
  );
}
