import { Trans } from "@lingui/macro";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A component whose script is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: FunctionComponent<Props> | undefined;
  return function OnDemand(props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return null;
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
  };
}
