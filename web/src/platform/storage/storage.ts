// Typed values in the browser's storage. keys.ts declares them.
import { useLayoutEffect, useReducer } from "preact/hooks";
import * as v from "valibot";

const PREFIX = "toothless.";
/** One value must not fill the browser's quota, or seats could no longer be kept. */
const LONGEST = 1_500_000;

type Area = "localStorage" | "sessionStorage";

export interface Rule<Value> {
  /** A check only: what passes is used as it is, with any fields that the schema does not name. */
  schema: v.GenericSchema<Value>;
  /** If it is a list or an object, a stored entry that fails the schema is left out alone. */
  fallback: NoInfer<Value>;
  /**
   * How a backup's value joins this browser's. With "by game" it goes wherever src/backup puts its
   * game. With null, backups leave it out.
   */
  merge: ((ours: NoInfer<Value>, theirs: NoInfer<Value>) => NoInfer<Value>) | "by game" | null;
  /** It proves or hides something, and cannot be made again. */
  isSecret?: boolean;
}

export interface Reading<Value> {
  value: Value;
  /** What was left out of it. */
  unreadable: unknown[];
}

/** Stands in where the browser refuses to store, so that play goes on until the page closes. */
const unsaved: Record<Area, Map<string, string>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};
const listeners = new Set<() => void>();
let hasAskedToPersist = false;

/** Browsers clear persistent storage last. Some ask the user, so a page asks once. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Plain HTTP has no such thing.
  void (navigator.storage as StorageManager | undefined)?.persist().catch(() => false);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const isCollection = (value: unknown): value is object =>
  typeof value === "object" && value !== null;

export class Key<Value> {
  private last?: { text: string | null; reading: Reading<Value> };

  constructor(
    readonly name: string,
    readonly rule: Rule<Value>,
    private readonly area: Area = "localStorage",
  ) {}

  get(): Value {
    return this.reading().value;
  }

  /** Null or undefined removes it. */
  set(value: Value): void {
    const text = value === null || value === undefined ? null : JSON.stringify(value);
    if (text === this.text() && this.isSafe()) return;
    if (this !== (unreadable as Key<unknown>)) setAside(this.name, this.reading().unreadable);
    this.write(text);
    if (this.area === "sessionStorage") return;
    if (this.rule.isSecret && text !== null) askToPersist();
    for (const listener of listeners) listener();
  }

  /** Changes the value as it is stored at this moment, and so keeps what another tab has added. */
  update(change: (old: Value) => Value): void {
    this.set(change(this.get()));
  }

  remove(): void {
    this.set(undefined as Value);
  }

  isStored(): boolean {
    return this.text() !== null;
  }

  /** False where the browser has refused to store it, so that it will go with the page. */
  isSafe(): boolean {
    return !unsaved[this.area].has(this.name);
  }

  /** Takes from any value what fits the schema. */
  read(given: unknown): Reading<Value> {
    const { schema, fallback } = this.rule;
    if (given === null || given === undefined) return { value: fallback, unreadable: [] };
    const { issues } = v.safeParse(schema, given);
    if (!issues) return { value: given as Value, unreadable: [] };
    if (isCollection(fallback) && isCollection(given)) {
      const faulty = new Set(issues.map(({ path }) => String(path?.[0].key)));
      const entries = Object.entries(given);
      const collected = (some: typeof entries): unknown =>
        Array.isArray(given) ? some.map(([, item]) => item) : Object.fromEntries(some);
      const value = collected(entries.filter(([name]) => !faulty.has(name)));
      const rest = collected(entries.filter(([name]) => faulty.has(name)));
      if (v.is(schema, value)) return { value, unreadable: [rest] };
    }
    return { value: fallback, unreadable: [given] };
  }

  reading(): Reading<Value> {
    const text = this.text();
    if (this.last?.text !== text)
      this.last = { text, reading: this.read(text === null ? null : parsed(text)) };
    return this.last.reading;
  }

  private text(): string | null {
    try {
      return unsaved[this.area].get(this.name) ?? globalThis[this.area].getItem(PREFIX + this.name);
    } catch {
      return null;
    }
  }

  private write(text: string | null): void {
    const waiting = unsaved[this.area];
    if (text === null) waiting.delete(this.name);
    else waiting.set(this.name, text);
    try {
      if (text === null) globalThis[this.area].removeItem(PREFIX + this.name);
      else if (text.length <= LONGEST) {
        globalThis[this.area].setItem(PREFIX + this.name, text);
        waiting.delete(this.name);
      }
    } catch {
      // It stays among the unsaved.
    }
  }
}

/** Keys that share a rule. Each `*` in the name that they were declared with is one argument. */
export type Family<Value> = (...parts: string[]) => Key<Value>;

const declared: { pattern: RegExp; family: Family<unknown> }[] = [];

function familyIn<Value>(area: Area, template: string, rule: Rule<Value>): Family<Value> {
  const members = new Map<string, Key<Value>>();
  return (...parts) => {
    const name = template.replaceAll("*", () => parts.shift() ?? "");
    const member = members.get(name) ?? new Key(name, rule, area);
    members.set(name, member);
    return member;
  };
}

/** Declares what outlives the page, and all tabs share. */
export function family<Value>(template: string, rule: Rule<Value>): Family<Value> {
  const made = familyIn("localStorage", template, rule);
  const pattern = new RegExp(`^${template.replaceAll(".", "\\.").replaceAll("*", "([^.]+)")}$`);
  declared.push({ pattern, family: made as Family<unknown> });
  return made;
}

export function key<Value>(name: string, rule: Rule<Value>): Key<Value> {
  return family(name, rule)();
}

/** Declares what belongs to one tab alone. It outlasts a reload and Back, and no backup has it. */
export function forTab<Value>(
  template: string,
  schema: v.GenericSchema<Value>,
  fallback: NoInfer<Value>,
): Family<Value> {
  return familyIn("sessionStorage", template, { schema, fallback, merge: null });
}

export function union<Item>(ours: Item[], theirs: Item[]): Item[] {
  return [...new Map([...ours, ...theirs].map((item) => [JSON.stringify(item), item])).values()];
}

/** What failed its schema, moved here before its key was written again. Nothing else reads it. */
export const unreadable = key("unreadable", {
  schema: v.array(v.object({ key: v.string(), value: v.unknown() })),
  fallback: [],
  merge: union,
  isSecret: true,
});

export function setAside(name: string, values: unknown[]): void {
  const entries = values.map((value) => ({ key: name, value }));
  if (entries.length > 0) unreadable.update((old) => union(old, entries));
}

export function keyNamed(name: string): Key<unknown> | undefined {
  for (const { pattern, family } of declared) {
    const match = pattern.exec(name);
    if (match) return family(...match.slice(1));
  }
  return undefined;
}

/** The declared keys that have a value. */
export function storedKeys(): Key<unknown>[] {
  let names: string[] = [];
  try {
    names = Object.keys(globalThis.localStorage).filter((name) => name.startsWith(PREFIX));
  } catch {
    // All are among the unsaved.
  }
  const all = [...names.map((name) => name.slice(PREFIX.length)), ...unsaved.localStorage.keys()];
  return [...new Set(all)].flatMap((name) => keyNamed(name) ?? []);
}

export function storedIn<Value>(family: Family<Value>): Key<Value>[] {
  const { rule } = family();
  return storedKeys().filter((key) => key.rule === (rule as Rule<unknown>)) as Key<Value>[];
}

/** Tries again what the browser has refused. Gives whether all is now stored. */
export function storeUnsaved(): boolean {
  for (const key of storedKeys()) if (!key.isSafe()) key.update((value) => value);
  return unsaved.localStorage.size === 0;
}

/** Redraws whenever any component or tab changes a stored value. */
export function useStorage(): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (): void => redraw(undefined);
    listeners.add(listener);
    window.addEventListener("storage", listener);
    // A child's effect may have saved something before this one began to listen.
    listener();
    return () => {
      listeners.delete(listener);
      window.removeEventListener("storage", listener);
    };
  }, []);
}

export function useStored<Value>(key: Key<Value>): [Value, (value: Value) => void] {
  useStorage();
  return [key.get(), (value) => key.set(value)];
}
