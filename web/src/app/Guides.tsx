import { Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NotFound } from "../ui/NotFound";

let pages: typeof import("./guidePages") | undefined;

/** Rules, lessons, puzzles, strategy and the printed kit. They are fetched when first opened. */
export function Guides({ parts }: { parts: string[] }): JSX.Element | null {
  const [, setLoaded] = useState(pages);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    import("./guidePages").then(
      (loaded) => setLoaded((pages = loaded)),
      () => setFailed(true),
    );
  }, []);
  if (pages) return pages.guidePageAt(parts) ?? <NotFound />;
  if (!hasFailed) return null;
  // A browser never asks twice for a script, and a newer version of the app has another.
  return (
    <div class="page stack">
      <p role="alert" class="problem">
        <Trans>
          This page could not be loaded. The connection is down, or Toothless has been updated.
        </Trans>
      </p>
      <button class="primary" onClick={() => location.reload()}>
        <Trans>Reload</Trans>
      </button>
    </div>
  );
}
