import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Variant } from "../platform/api/types";
import { Link } from "../platform/router";
import { variantTitle } from "./wording";

/** Links to each variant's page in a section. */
export function VariantTabs(props: {
  section: string;
  variants: Variant[];
  current: Variant;
}): JSX.Element {
  return (
    <nav class="row" aria-label={t({ message: "Games", context: "variant" })}>
      {props.variants.map((id) => (
        <Link
          to={`/${props.section}/${id}`}
          class={id === props.current ? "chip urgent" : "chip"}
          isCurrent={id === props.current}
        >
          {variantTitle(id)}
        </Link>
      ))}
    </nav>
  );
}
