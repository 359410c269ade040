import type { JSX } from "preact";
import { pgnOf } from "../analysis/exporting";
import { openForReview } from "../analysis/opening";
import { gameOf } from "../analysis/savedGame";
import type { Tree } from "../api/study";
import type { Color } from "../api/types";
import { ActionButton } from "../shared/ActionButton";
import { saveAs } from "../shared/download";
import { sentence } from "../shared/words";

interface Props {
  id: string;
  record: Tree;
  bottom: Color;
  tell: (problem: string) => void;
}

/** What can be done with a finished game. */
export function RecordButtons({ id, record, bottom, tell }: Props): JSX.Element {
  const game = gameOf(record, `link:${id}`);

  const download = (): Promise<void> =>
    pgnOf([game]).then(
      (pgn) => saveAs(pgn, `${record.variant}-${id}.pgn`),
      (error: unknown) => tell(sentence(error)),
    );

  return (
    <>
      <ActionButton class="primary" action={() => openForReview(game, bottom)}>
        Review
      </ActionButton>
      <ActionButton aria-label="Download PGN" action={download}>
        PGN
      </ActionButton>
    </>
  );
}
