import type { JSX } from "preact";

export function Problem({ text }: { text: string }): JSX.Element {
  return (
    <p role="alert" class="problem">
      {text}
    </p>
  );
}
