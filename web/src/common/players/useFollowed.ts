import { useEffect, useState } from "preact/hooks";
import { isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import { follow } from "../../platform/api/socket";
import { problemText } from "../../platform/useRequest";

export interface Followed<Answer> {
  answer?: Answer;
  problem: string;
  /** It was refused, so there is no point in waiting. */
  refusal?: unknown;
}

/**
 * Makes the request, and again whenever the server gives notice of a change to the topic. A notice
 * does not interrupt a request, so that a slow link still gets answers.
 */
export function useFollowed<Answer>(
  topic: { key: string } | { event: string } | undefined,
  request: () => Promise<Answer>,
): Followed<Answer> {
  const name = JSON.stringify(topic);
  const [state, setState] = useState<Followed<Answer> & { name?: string }>({ problem: "" });
  useEffect(() => {
    if (!topic) return;
    let stop: (() => void) | undefined;
    let isStale = false;
    function settle(result: Followed<Answer>): void {
      setState({ ...result, name });
      stop = undefined;
      if (isStale) refresh();
    }
    function onError(error: unknown): void {
      const problem = problemText(error);
      if (!isTransient(error)) return settle({ problem, refusal: error });
      setState((old) => ({ answer: old.name === name ? old.answer : undefined, problem, name }));
    }
    function refresh(): void {
      isStale = stop !== undefined;
      stop ??= keepTrying(request, (answer) => settle({ answer, problem: "" }), onError);
    }
    refresh();
    const hangUp = follow("/api/notices", {
      greeting: () => topic,
      onMessage: refresh,
      // Where WebSockets are blocked, this keeps the page going, if slowly.
      onLink: (isUp) => isUp || refresh(),
    });
    return () => {
      hangUp();
      stop?.();
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the name stands for the request
  }, [name]);
  return state.name === name ? state : { problem: "" };
}
