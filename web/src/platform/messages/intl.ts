// Numbers, lists and dates, as the player's language writes them.
import { t } from "@lingui/macro";
import { LOCALES } from "./language";

/** With `decimals`, exactly that many follow the point. */
export function numberText(value: number, decimals?: number): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(LOCALES, digits);
}

/** 0.5 is 50%. */
export function percentText(share: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(LOCALES, { style: "percent", ...digits });
}

/** Such as "a, b and c". */
export function listText(items: string[], joint: "and" | "or" = "and"): string {
  // Plain English would put a comma before the last item, which the app's sentences do not.
  const locales = LOCALES.map((tag) => tag.replace(/^en\b.*/, "en-GB"));
  const type = joint === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(locales, { type }).format(items);
}

export function timeText(milliseconds: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(milliseconds).toLocaleString(LOCALES, options);
}

/** Today's dates are given as a time of day. */
export function dateText(milliseconds: number): string {
  if (new Date(milliseconds).toDateString() !== new Date().toDateString())
    return timeText(milliseconds, { dateStyle: "medium" });
  const time = timeText(milliseconds, { timeStyle: "short" });
  return t`Today, ${time}`;
}
