import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Table } from "./table";

function learningText({ game, me }: Table): string {
  if (!me || game.opponent !== "computer" || !game.hasQuota) return "";
  if (game.result !== "*") return t`In a rematch the computer will remember how you marked.`;
  if (game.knownMarkings === 0 || game.phase === "over") return "";
  const { knownMarkings } = game;
  return plural(knownMarkings, {
    one: "The computer learned your last marking.",
    other: "The computer learned your last # markings.",
  });
}

/** Tells the computer's opponent what it makes of a run of rematches. */
export function Learning({ table }: { table: Table }): JSX.Element | null {
  const text = learningText(table);
  return text ? <p class="learning">{text}</p> : null;
}
