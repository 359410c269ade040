import { useLayoutEffect, useRef } from "preact/hooks";
import { isTransient } from "./api/client";
import { keepTrying } from "./api/retry";
import { problemText } from "./useRequest";

export type Retried = <Answer>(request: () => Promise<Answer>) => Promise<Answer | undefined>;

/**
 * For a request that the user's action makes. It is retried, and `tell` is kept up to date. It gives
 * undefined if it is refused, if another takes its place, or if the key changes first.
 */
export function useRetried(key: string, tell: (message: string) => void): Retried {
  const abandon = useRef<() => void>();
  useLayoutEffect(() => () => abandon.current?.(), [key]);
  return <Answer>(request: () => Promise<Answer>) =>
    new Promise<Answer | undefined>((resolve) => {
      abandon.current?.();
      let isRetrying = false;
      function end(answer?: Answer): void {
        abandon.current = undefined;
        stop();
        if (isRetrying) tell("");
        resolve(answer);
      }
      const stop = keepTrying(request, end, (error) => {
        isRetrying = isTransient(error);
        tell(problemText(error));
        if (!isRetrying) end();
      });
      abandon.current = end;
    });
}
