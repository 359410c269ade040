// A day is written as 2027-03-09, and is the same day in every time zone that has reached it.
const DAY_MS = 86_400_000;

const numberOf = (day: string): number => Date.parse(day) / DAY_MS;
const dayAt = (number: number): string => new Date(number * DAY_MS).toISOString().slice(0, 10);

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** A friend to the east may share tomorrow's, but no later day is served. */
export function isServed(day: string): boolean {
  const number = numberOf(day);
  return number >= 0 && number <= numberOf(today()) + 1 && dayAt(number) === day;
}

/** Goes through the items in turn, and stays on each for `pace` days. */
export function pickFor<Item>(day: string, items: readonly Item[], pace = 1): Item | undefined {
  return items[Math.floor(numberOf(day) / pace) % items.length];
}

/** The days in a row, up to this one or the one before, on which something was tried. */
export function streakTo(day: string, wasTried: (day: string) => boolean): number {
  const last = numberOf(day) - Number(!wasTried(day));
  let days = 0;
  while (wasTried(dayAt(last - days))) days++;
  return days;
}
