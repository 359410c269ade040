import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { Retry } from "../../common/coach/Retry";
import { navigate, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { union, useStorage } from "../../platform/storage/storage";
import { NotFound } from "../../ui/NotFound";
import { pastMistakes } from "./reviewed";

/** A mistake from one of the player's reviewed games, to be tried again. */
export function MistakePage({ id }: { id: string }): JSX.Element {
  useTitle(t`Your mistakes`);
  useStorage();
  const mistakes = pastMistakes();
  const index = mistakes.findIndex((each) => each.id === id);
  const mistake = mistakes[index];
  if (!mistake) return <NotFound />;
  const { variant, fen, moves, side } = mistake.game;
  const next = mistakes.slice(index + 1).find(({ isCorrected }) => !isCorrected);
  return (
    <Retry
      key={id}
      place={{ variant, fen, moves: moves.slice(0, mistake.ply) }}
      played={mistake.played}
      better={mistake.better.move}
      bottom={side}
      onResult={(isClean) => isClean && keys.corrected.update((ids) => union(ids, [id]))}
      onNext={() => navigate(next ? `/progress/${next.id}` : "/progress")}
      nextLabel={next ? t`Next mistake` : t`Your progress`}
    />
  );
}
