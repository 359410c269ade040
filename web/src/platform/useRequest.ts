import { t } from "@lingui/macro";
import { useEffect, useState } from "preact/hooks";
import { isTransient } from "./api/client";
import { keepTrying } from "./api/retry";
import { sentence } from "./words";

export interface Requested<Answer> {
  /** The latest that has come, which stays on the page while the next is on its way. */
  answer?: Answer;
  /** Whether the answer is to the present key. */
  isCurrent: boolean;
  /** Why there is no answer to the present key yet, or "". */
  problem: string;
}

export function problemText(error: unknown): string {
  return isTransient(error) ? `${sentence(error)} ${t`Trying again…`}` : sentence(error);
}

/**
 * Makes the request whenever the key changes, and again after `refreshMs` if that is given. It is
 * retried until it is answered or refused. No key means no request.
 */
export function useRequest<Answer>(
  key: string | undefined,
  request: () => Promise<Answer>,
  refreshMs?: number,
): Requested<Answer> {
  const [latest, setLatest] = useState<{ key: string; answer: Answer }>();
  const [failure, setFailure] = useState<{ key: string; error: unknown }>();
  useEffect(() => {
    if (key === undefined) return;
    let timer = 0;
    const refreshLater = (): void => {
      if (refreshMs) timer = window.setTimeout(refresh, refreshMs);
    };
    const begin = (): (() => void) =>
      keepTrying(
        request,
        (answer) => {
          setLatest({ key, answer });
          setFailure(undefined);
          refreshLater();
        },
        (error) => {
          setFailure({ key, error });
          if (!isTransient(error)) refreshLater();
        },
      );
    let stop = begin();
    function refresh(): void {
      if (document.hidden) refreshLater();
      else stop = begin();
    }
    return () => {
      stop();
      clearTimeout(timer);
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the request
  }, [key, refreshMs]);
  return {
    answer: latest?.answer,
    isCurrent: latest !== undefined && latest.key === key,
    problem: failure && failure.key === key ? problemText(failure.error) : "",
  };
}
