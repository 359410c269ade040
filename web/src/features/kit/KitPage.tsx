import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { traitsOf, variantIds } from "../../platform/api/traits";
import type { Variant } from "../../platform/api/types";
import { Link, useTitle } from "../../platform/router";
import { Checkbox } from "../../ui/Checkbox";
import { GUIDES, isStudied } from "../../variants/guides";
import { CHESS_KIT } from "../../variants/paper/ChessRuleSheet";
import { Scoresheet } from "../../variants/paper/Scoresheet";
import type { Kit, SheetProps } from "../../variants/paper/Sheet";
import { useArmies } from "../../variants/paper/useArmies";
import { VariantTabs } from "../../variants/VariantTabs";
import { variantTitle } from "../../variants/wording";

const BlankScoresheet = ({ traits, armies }: SheetProps): JSX.Element => (
  <Scoresheet variant={traits.id} armies={armies} />
);

export function KitPage({ variant }: { variant: Variant }): JSX.Element {
  const title = variantTitle(variant);
  useTitle(t`${title} kit`);
  const armies = useArmies(variant);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const sheets: Kit = [
    ...(isStudied(variant) ? GUIDES[variant].kit : CHESS_KIT),
    [t`Scoresheet`, BlankScoresheet],
  ];
  const chosen = sheets.filter(([name]) => !leftOut.includes(name));
  const toggle = (name: string): void =>
    setLeftOut(leftOut.includes(name) ? leftOut.filter((it) => it !== name) : [...leftOut, name]);
  return (
    <div class="page papers">
      <div class="stack unprinted">
        <VariantTabs section="kit" variants={variantIds()} current={variant} />
        <h1>
          <Trans>A kit for playing with real pieces</Trans>
        </h1>
        <p>
          <Trans>
            Each page fits A4 or Letter. After the game,{" "}
            <Link to={`/scoresheet/${variant}`}>type in your scoresheet</Link> for a review.
          </Trans>
        </p>
        <div class="row sheet-choice">
          {sheets.map(([name]) => (
            <Checkbox key={name} checked={!leftOut.includes(name)} onChange={() => toggle(name)}>
              {name}
            </Checkbox>
          ))}
          <button
            class="primary"
            disabled={chosen.length === 0 || armies.white.length === 0}
            onClick={() => window.print()}
          >
            <Trans>Print</Trans>
          </button>
        </div>
      </div>
      {chosen.map(([name, Page]) => (
        <Page key={name} traits={traitsOf(variant)} armies={armies} />
      ))}
    </div>
  );
}
