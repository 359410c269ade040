import type { JSX } from "preact";
import { sentence } from "../../../platform/words";
import type { Session } from "../useSession";
import type { ReviewState } from "./useGameReview";

/** It is beside the board, where the review itself would not fit. */
export function ReviewControl(props: { state: ReviewState; session: Session }): JSX.Element {
  const { review, isWithheld, isRunning, progress, error, start, stop } = props.state;
  const scrollToReview = (): void =>
    document.querySelector(".review")?.scrollIntoView({ behavior: "smooth" });
  function control(): JSX.Element {
    if (isWithheld)
      return (
        <button onClick={() => props.session.look({ viewer: "referee" })}>
          Show every mark, and the review
        </button>
      );
    if (review)
      return (
        <button class="primary" onClick={scrollToReview}>
          See the review
        </button>
      );
    if (!isRunning) return <button onClick={start}>Review the game</button>;
    return (
      <div class="row field-row">
        <label class="grow quiet">
          {progress
            ? `Reviewed ${progress.done} of ${progress.total} plies`
            : "Waiting for the engine…"}
          <progress max={progress?.total ?? 1} value={progress?.done ?? 0} />
        </label>
        <button onClick={stop}>Stop</button>
      </div>
    );
  }
  return (
    <div class="review-control stack tight">
      {control()}
      {error && (
        <p class="problem">
          {sentence(error)} {isRunning && "Trying again…"}
        </p>
      )}
    </div>
  );
}
