import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { ALLOWANCE_MS } from "../../../common/links/live/clocks";
import type { Shown } from "../../../common/links/live/Session";
import { changeLive } from "../../../common/links/live/store";
import { OwnRelays, WHAT_A_RELAY_SEES } from "../../../common/links/RelayFields";
import type { Reach } from "../../../platform/relays/Line";
import { Checkbox } from "../../../ui/Checkbox";
import { HandButtons, type Hand } from "./HandButtons";

const REACHES: Record<Reach, string> = {
  connecting: t`connecting`,
  up: t`answers`,
  down: t`no answer`,
};

/** How the game travels. `hand` is given where the status card does not show its buttons. */
export function RelayCard({
  shown: { seat, relays },
  hand,
}: {
  shown: Shown;
  hand?: Hand;
}): JSX.Element {
  const [answering, all] = [relays.filter(([, reach]) => reach === "up").length, relays.length];
  const seconds = ALLOWANCE_MS / 1000;
  return (
    <section class="card stack relays" aria-label={t`Relays`}>
      {seat.terms.clock && (
        <p class="quiet">
          {t`The clocks start when both sides have moved. Each page times both players, and allows ${seconds} s a move for delay.`}
        </p>
      )}
      <details>
        <summary>
          {all > 0 ? t`Relays answering: ${answering} of ${all}` : t`Relays are off`}
        </summary>
        <div class="stack tight">
          <ul>
            {relays.map(([address, reach]) => (
              <li key={address}>
                {new URL(address).host} · {REACHES[reach]}
              </li>
            ))}
          </ul>
          <p class="quiet">{WHAT_A_RELAY_SEES}</p>
          <Checkbox
            checked={!seat.isByHand}
            onChange={(isUsed) => changeLive(seat.id, { isByHand: !isUsed })}
          >
            {t`Use relays for this game`}
          </Checkbox>
          <OwnRelays />
          {hand && <HandButtons {...hand} />}
        </div>
      </details>
    </section>
  );
}
