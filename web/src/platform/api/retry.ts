import { afterBackoff } from "../backoff";
import { isTransient } from "./client";

export { afterBackoff };

/**
 * Repeats a request, which must be safe to repeat, until it is answered or refused. `onError` hears
 * of every failure. Returns a function that ends it, after which neither is called.
 */
export function keepTrying<Answer>(
  request: () => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onError: (error: unknown) => void,
): () => void {
  let isWanted = true;
  let cancelWait: (() => void) | undefined;
  function attempt(failures: number): void {
    request().then(
      (answer) => isWanted && onAnswer(answer),
      (error: unknown) => {
        if (!isWanted) return;
        if (isTransient(error)) cancelWait = afterBackoff(failures, () => attempt(failures + 1));
        onError(error);
      },
    );
  }
  attempt(0);
  return () => {
    isWanted = false;
    cancelWait?.();
  };
}
