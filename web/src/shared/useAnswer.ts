import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/client";

/** The latest answer to a GET, asked again every `refreshMs` if that is given. */
export function useAnswer<Answer>(
  path: string | undefined,
  refreshMs?: number,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (path === undefined) return;
    let wanted = true;
    // A failure keeps the last answer on the page.
    const update = (): void =>
      void ask<Answer>(path).then(
        (fresh) => wanted && setAnswer(fresh),
        () => undefined,
      );
    update();
    const timer = refreshMs && window.setInterval(() => document.hidden || update(), refreshMs);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, refreshMs]);
  return answer;
}
