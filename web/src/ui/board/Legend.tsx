import type { JSX } from "preact";
import { BadgeIcon, type Status } from "./StatusBadge";

const MEANINGS: [Status[], string][] = [
  [[{ marked: true }], "Marked: it can capture"],
  [[{ marked: false }], "Unmarked: it cannot"],
  [
    [
      { marked: true, revealed: true },
      { marked: false, revealed: true },
    ],
    "Revealed to both players",
  ],
  [[{ odds: 1 }, { odds: 0 }], "Deduced by counting"],
  [[{ odds: 0.5 }], "Percent odds that it is marked"],
  [[], "No badge: you do not know"],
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
        <span>:mu</span>
        After an attempt: the attacker was marked (m), and its target unmarked (u)
      </li>
    </ul>
  );
}
