import { useEffect, useReducer } from "preact/hooks";

const PREFIX = "toothless.";
/** Stands in where the browser refuses to store, so that play goes on until the page closes. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

export function load<Value>(key: string, fallback: Value): Value {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? fallback : (JSON.parse(text) as Value);
  } catch {
    return fallback;
  }
}

export function save(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  for (const listener of listeners) listener();
}

/** State that outlives the page, and that all components and tabs share. */
export function useStored<Value>(key: string, fallback: Value): [Value, (value: Value) => void] {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useEffect(() => {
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
  return [load(key, fallback), (value) => save(key, value)];
}
