import type { ComponentChildren, JSX } from "preact";
import type { ByColor, Piece, VariantTraits } from "../../platform/api/types";

export interface SheetProps {
  traits: VariantTraits;
  armies: ByColor<Piece[]>;
}

/** A variant's own pages, by name. */
export type Kit = Record<string, (props: SheetProps) => JSX.Element>;

/** One printed page. It fits both A4 and Letter. */
export function Sheet(props: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`sheet ${props.class ?? ""}`} aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

/** A labelled line to write on. */
export function Blank({ label, value }: { label: string; value?: string }): JSX.Element {
  return (
    <p class="blank">
      <small>{label}</small> <bdi>{value}</bdi>
    </p>
  );
}
