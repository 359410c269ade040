import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Deadline } from "../../common/table/Clock";
import { GameLayout } from "../../common/table/GameLayout";
import { LastEvent } from "../../common/table/StatusCard";
import type { Table } from "../../common/table/table";
import { TermsCard } from "../../common/table/TermsCard";
import type { Color } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { lastPress } from "../../platform/repeats";
import { CountCard } from "../../ui/board/Tally";

/** How long nothing may be tapped before the cover can be lifted. */
const CALM_MS = 700;

function useCalm(): boolean {
  const [isCalm, setCalm] = useState(false);
  useEffect(() => {
    const shownAt = performance.now();
    const timer = window.setInterval(() => {
      if (performance.now() - Math.max(shownAt, lastPress().time) < CALM_MS) return;
      setCalm(true);
      clearInterval(timer);
    }, 50);
    return () => clearInterval(timer);
  }, []);
  return isCalm;
}

interface Props {
  table: Table;
  next: Color;
  /** The last player's move or marking has not been answered yet. */
  isSending: boolean;
  onReady: () => void;
}

/**
 * Between turns at one device. The input that ended the turn cannot lift it, however it is repeated:
 * the button never takes the focus, keeps clear of the last tap, and waits for tapping to stop.
 */
export function CoverScreen({ table, next, isSending, onReady }: Props): JSX.Element {
  const title = useRef<HTMLHeadingElement>(null);
  const [side, setSide] = useState<"left" | "right">("right");
  useLayoutEffect(() => {
    if (!title.current) return;
    title.current.focus({ preventScroll: true });
    const { left, right } = title.current.getBoundingClientRect();
    setSide(lastPress().x > (left + right) / 2 ? "left" : "right");
  }, []);
  const player = colorName(next);
  const isReady = useCalm() && !isSending;
  return (
    <GameLayout
      table={table}
      bottom={next}
      aside={
        <>
          <TermsCard table={table} />
          {table.game.phase === "playing" && <CountCard position={table.game} />}
        </>
      }
    >
      <section class="card stack status cover">
        <h2 ref={title} tabIndex={-1}>
          {t`Pass the device to ${player}`}
        </h2>
        <div class={`handover ${side}`}>
          <p class="quiet">
            <Trans>Go on when only you can see the screen.</Trans>
          </p>
          <button class="primary big" aria-disabled={!isReady} onClick={() => isReady && onReady()}>
            {t`I am ${player}`}
          </button>
        </div>
        <Deadline table={table} />
        <LastEvent position={table.game} />
      </section>
    </GameLayout>
  );
}
