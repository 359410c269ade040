import { useState } from "preact/hooks";

/** State that starts afresh whenever the key changes, without the component being made anew. */
export function useWhile<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [state, setState] = useState({ key, value: initial });
  if (state.key !== key) setState({ key, value: initial });
  return [
    state.key === key ? state.value : initial,
    (value) => setState((old) => (old.key === key ? { key, value } : old)),
  ];
}
