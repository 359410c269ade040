import { plural, t } from "@lingui/macro";
import type { Color, Schemas } from "../../platform/api/types";
import { pointsText, resultText, startText, timeControlText } from "../../platform/words";
import { variantTitle } from "../../variants/wording";

export type ClubEvent = Schemas["Event"];
export type Entrant = Schemas["Entrant"];
export type EventTerms = Schemas["EventTerms"];
export type Pairing = Schemas["Pairing"];

export const FORMAT_NAMES = { swiss: t`Swiss`, "round-robin": t`Round robin` };

export function termsText(event: EventTerms): string {
  const clock = event.timeControl && timeControlText(event.timeControl);
  const place = event.overTheBoard && t`over the board`;
  return [
    variantTitle(event.variant),
    FORMAT_NAMES[event.format],
    startText(event),
    clock,
    event.rated && t`rated`,
    place,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function progressText({ stage, rounds, plannedRounds }: ClubEvent): string {
  const round = rounds.length;
  if (stage === "open") return t`Open for entries`;
  if (stage === "finished")
    return plural(round, { one: "Finished after # round", other: "Finished after # rounds" });
  return t`Round ${round} of ${plannedRounds}`;
}

/** With nobody meeting twice or having two byes. */
export function mostRoundsFor(entrants: number): number {
  return entrants - 1 + (entrants % 2);
}

export function entrantsById({ entrants }: ClubEvent): Map<number | null, Entrant> {
  return new Map(entrants.map((entrant) => [entrant.id, entrant]));
}

export function scoreText(result: Pairing["result"]): string {
  if (result === null) return "";
  const unplayed: Record<string, string> = {
    "+-": "+ : −",
    "-+": "− : +",
    "--": "− : −",
    bye: t`bye`,
  };
  return unplayed[result] ?? resultText(result);
}

/** One side's part of a result, as a crosstable has it: + and − are for a forfeit. */
export function markText({ result }: Pairing, color: Color): string {
  if (result === null) return "…";
  const side = color === "white" ? 0 : 1;
  if (/^[+-]+$/.test(result)) return result[side] === "+" ? "+" : "−";
  return result === "1/2-1/2" ? pointsText(0.5) : (result.split("-")[side] ?? "");
}
