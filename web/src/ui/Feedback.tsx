import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** What a lesson or a puzzle says back. On a small screen its panel scrolls to the newest words. */
export function Feedback(props: { hint?: string; success?: string; problem: string }): JSX.Element {
  const { hint, success, problem } = props;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const panel = root.current?.closest(".study-panel");
    if (!root.current || !panel || !(hint || success || problem)) return;
    const hidden =
      root.current.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom;
    if (hidden > 0) panel.scrollBy(0, hidden + 6);
  }, [hint, success, problem]);
  return (
    <div ref={root} class="feedback">
      <div aria-live="polite">
        {success ? <p class="success">{success}</p> : hint && <p class="hint">{hint}</p>}
      </div>
      <p role="alert" class="problem">
        {problem}
      </p>
    </div>
  );
}
