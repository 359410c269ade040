import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Session } from "../useSession";
import type { ReviewState } from "./useGameReview";

/** It is beside the board, where the review itself would not fit. */
export function ReviewControl(props: { state: ReviewState; session: Session }): JSX.Element {
  const { review, isWithheld, isRunning, progress, problem, start, stop } = props.state;
  const scrollToReview = (): void =>
    document.querySelector(".review")?.scrollIntoView({ behavior: "smooth" });
  function control(): JSX.Element {
    const { done = 0, total = 1 } = progress ?? {};
    if (isRunning)
      return (
        <div class="row field-row">
          <label class="grow quiet">
            {progress ? t`Reviewed ${done} of ${total} plies` : t`Waiting for the engine…`}
            <progress max={total} value={done} />
          </label>
          <button onClick={stop}>{t`Stop`}</button>
        </div>
      );
    if (isWithheld)
      return (
        <button onClick={() => props.session.look({ viewer: "referee" })}>
          {t`Show every mark, and the review`}
        </button>
      );
    if (!review) return <button onClick={start}>{t`Review the game`}</button>;
    return (
      <>
        <button onClick={scrollToReview}>{t`See the review`}</button>
        {!review.markings && <button onClick={start}>{t`Review again, with explanations`}</button>}
      </>
    );
  }
  return (
    <div class="review-control stack tight">
      {control()}
      {problem && <p class="problem">{problem}</p>}
    </div>
  );
}
