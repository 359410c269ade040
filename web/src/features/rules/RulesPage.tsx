import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { variantIds } from "../../platform/api/traits";
import type { Variant } from "../../platform/api/types";
import { Link, useTitle } from "../../platform/router";
import { GUIDES, isStudied } from "../../variants/guides";
import { ChessRules } from "../../variants/rules/ChessRules";
import { VariantTabs } from "../../variants/VariantTabs";
import { variantTitle } from "../../variants/wording";

export function RulesPage({ variant }: { variant: Variant }): JSX.Element {
  const title = variantTitle(variant);
  useTitle(t`${title} rules`);
  const Rules = isStudied(variant) ? GUIDES[variant].Rules : ChessRules;
  return (
    <article class="page prose">
      <VariantTabs section="rules" variants={variantIds()} current={variant} />
      <h1>{title}</h1>
      <Rules key={variant} variant={variant} />
      <h2>{t`With real pieces`}</h2>
      <p>
        <Trans>
          <Link to={`/kit/${variant}`}>Print the kit</Link> for playing over the board, and
          afterwards <Link to={`/scoresheet/${variant}`}>type in your scoresheet</Link> for a
          review.
        </Trans>
      </p>
    </article>
  );
}
