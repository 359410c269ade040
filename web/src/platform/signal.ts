import { useLayoutEffect, useState } from "preact/hooks";

/** A value that is set outside the components that show it. */
export class Signal<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private value: Value) {}

  get(): Value {
    return this.value;
  }

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  /** The listener is told the present value too. Returns a function that ends it. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    listener(this.value);
    return () => void this.listeners.delete(listener);
  }
}

export function useSignal<Value>(signal: Signal<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => signal.listen(setValue), [signal]);
  return value;
}
