import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./IconButton";

interface Props {
  ply: number;
  latest: number;
  goTo: (ply: number) => void;
  onFlip: () => void;
}

/** Buttons and arrow keys for going through a line of moves. */
export function Stepper({ ply, latest, goTo, onFlip }: Props): JSX.Element {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const typing =
        event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (step && !typing && !event.altKey && !event.metaKey)
        goTo(Math.max(0, Math.min(ply + step, latest)));
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
  const [atFirst, atLast] = [ply === 0, ply === latest];
  return (
    <div class="stepper">
      <IconButton icon="flip" label={t`Flip the board`} onClick={onFlip} />
      <IconButton
        icon="first"
        label={t`First position`}
        disabled={atFirst}
        onClick={() => goTo(0)}
      />
      <IconButton
        icon="back"
        label={t`Previous move`}
        disabled={atFirst}
        onClick={() => goTo(ply - 1)}
      />
      <IconButton
        icon="forward"
        label={t`Next move`}
        disabled={atLast}
        onClick={() => goTo(ply + 1)}
      />
      <IconButton
        icon="last"
        label={t`Latest position`}
        disabled={atLast}
        onClick={() => goTo(latest)}
      />
    </div>
  );
}
