import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { BadgeIcon, type Status } from "./StatusBadge";

const MEANINGS: [Status[], string][] = [
  [[{ marked: true }], t`Marked: it can capture`],
  [[{ marked: false }], t`Unmarked: it cannot`],
  [
    [
      { marked: true, revealed: true },
      { marked: false, revealed: true },
    ],
    t`Revealed to both players`,
  ],
  [[{ odds: 1 }, { odds: 0 }], t`Deduced by counting`],
  [[{ odds: 0.5 }], t`In study only: the percent chance that it is marked`],
  [[], t`No badge: you do not know`],
];

export function Legend(): JSX.Element {
  return (
    <ul class="badge-legend">
      {MEANINGS.map(([statuses, meaning]) => (
        <li>
          <span>
            {statuses.map((status) => (
              <BadgeIcon status={status} showOdds />
            ))}
          </span>
          {meaning}
        </li>
      ))}
      <li>
        <span>
          <code>:mu</code>
        </span>
        {t`After an attempt: the attacker was marked (m), and its target unmarked (u)`}
      </li>
    </ul>
  );
}
