import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import type { ByColor, Piece, VariantTraits } from "../../platform/api/types";

export interface SheetProps {
  traits: VariantTraits;
  armies: ByColor<Piece[]>;
}

/** A variant's own pages, each with its name. */
export type Kit = [name: string, Page: (props: SheetProps) => JSX.Element][];

/** One printed page. It fits both A4 and Letter. */
export function Sheet(props: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`sheet ${props.class ?? ""}`} aria-label={props.title}>
      <h2 data-credit={t`Pieces by Cburnett and Rfc1394, under CC BY-SA 3.0`}>{props.title}</h2>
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
