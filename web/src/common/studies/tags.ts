import { t } from "@lingui/macro";
import type { Tree } from "../../platform/api/study";
import type { Result } from "../../platform/api/types";
import { timeText } from "../../platform/messages/intl";
import { nameText } from "../../platform/words";
import { variantTitle } from "../../variants/wording";

/* eslint-disable toothless/bare-strings -- PGN is English in every language */
export const TAGS = {
  white: "White",
  black: "Black",
  event: "Event",
  site: "Site",
  date: "Date",
  round: "Round",
  result: "Result",
  termination: "Termination",
};
/* eslint-enable toothless/bare-strings */

const MONTH_AND_YEAR = { month: "short", year: "numeric" } as const;

/** The tags that say where a game starts. They follow from the board, and may hold secrets. */
export function describesStart(name: string): boolean {
  return /^(Variant|SetUp|FEN|WhiteMarks|BlackMarks)$/i.test(name);
}

const isNamed = (name: string, other: string): boolean =>
  name.toLowerCase() === other.toLowerCase();

/** "" if it is absent or unknown. */
export function tagOf({ tags }: Tree, name: string): string {
  const value = tags.find((tag) => isNamed(tag.name, name))?.value ?? "";
  return /^[?.]*$/.test(value) ? "" : value;
}

/** An empty value removes the tag. */
export function withTag(tree: Tree, name: string, value: string): Tree {
  const place = tree.tags.findIndex((tag) => isNamed(tag.name, name));
  const tags = [...tree.tags];
  tags.splice(place < 0 ? tags.length : place, 1, ...(value ? [{ name, value }] : []));
  return { ...tree, tags };
}

export function withResult(tree: Tree, result: Result): Tree {
  return { ...(tagOf(tree, TAGS.result) ? withTag(tree, TAGS.result, result) : tree), result };
}

/** What the app itself writes into a tag is English, as all of PGN is. This words it for the player. */
export function shownTag(tree: Tree, name: string): string {
  const value = tagOf(tree, name);
  const level = /^Toothless level (\d)$/.exec(value)?.[1];
  if (level) return t`Toothless level ${level}`;
  if (value === "Anonymous") return t`Anonymous`;
  if (value === "Casual game") return t`Casual game`;
  return value === "Rated game" ? t`Rated game` : value;
}

export function playersOf(tree: Tree): string {
  const [white, black] = [TAGS.white, TAGS.black].map((side) => {
    const name = shownTag(tree, side);
    return name && nameText({ name, bot: tagOf(tree, `${side}Type`) === "program" });
  });
  return white || black ? `${white || "?"} – ${black || "?"}` : "";
}

export function titleOf(tree: Tree): string {
  return playersOf(tree) || variantTitle(tree.variant);
}

/** As much of the Date tag as is known. One that is no date stays as it was written. */
export function dateOf(tree: Tree): string {
  const known = tagOf(tree, TAGS.date).replace(/(\.\?\?)+$/, "");
  const iso = known.replaceAll(".", "-");
  const time = /^\d{4}(-\d\d){1,2}$/.test(iso) ? Date.parse(iso) : NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(iso)) return known;
  const parts = iso.length > 7 ? { dateStyle: "medium" as const } : MONTH_AND_YEAR;
  return timeText(time, { ...parts, timeZone: "UTC" });
}

/** In PGN's form, from a year with or without its month and day. Throws an Error. */
export function pgnDate(text: string): string {
  const parts = /^([\d?]{4})(?:[./-](0?[1-9]|1[0-2]|\?\?)(?:[./-](0?[1-9]|[12]\d|3[01]|\?\?))?)?$/;
  const [, year, month = "??", day = "??"] = parts.exec(text) ?? [];
  if (!year) throw new Error(t`write the date as year, month and day, such as 2024.03.09`);
  // An unknown year may be a leap year, and an unknown month a long one.
  const days = new Date(Number(year) || 2000, Number(month) || 1, 0).getDate();
  if (Number(day) > days) throw new Error(t`that month has only ${days} days`);
  return [year, month.padStart(2, "0"), day.padStart(2, "0")].join(".");
}
