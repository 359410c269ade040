import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { pgnOf } from "../../common/studies/exporting";
import { openForReview } from "../../common/studies/opening";
import { gameOf } from "../../common/studies/savedGame";
import type { Tree } from "../../platform/api/study";
import type { Color } from "../../platform/api/types";
import { saveAs } from "../../platform/download";
import { sentence } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";

interface Props {
  id: string;
  record: Tree;
  /** The side that this browser played, if any. */
  bottom?: Color;
  tell: (problem: string) => void;
  /** Another button beside them comes first. */
  isPlain?: boolean;
}

/** What can be done with a finished game. */
export function RecordButtons({ id, record, bottom, tell, isPlain }: Props): JSX.Element {
  const game = gameOf(record, `link:${id}`);

  const download = (): Promise<void> =>
    pgnOf([game]).then(
      (pgn) => saveAs(pgn, `${record.variant}-${id}.pgn`),
      (error: unknown) => tell(sentence(error)),
    );

  return (
    <>
      <ActionButton
        class={isPlain ? undefined : "primary"}
        action={() => openForReview(game, bottom)}
      >
        <Trans>Review</Trans>
      </ActionButton>
      <ActionButton aria-label={t`Download PGN`} action={download}>
        PGN
      </ActionButton>
    </>
  );
}
