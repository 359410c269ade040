import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color, Square } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { NamedList } from "../../ui/NamedList";

function asSeenBy(color: Color, squares: Square[]): Square[] {
  return color === "white"
    ? squares
    : squares.map((square) => `${square[0]}${9 - Number(square[1])}`);
}

export function Favourites(props: {
  me: Color;
  draft: Square[];
  isValid: boolean;
  onPick: (draft: Square[]) => void;
}): JSX.Element {
  const squares = asSeenBy(props.me, props.draft);
  return (
    <section class="card stack" aria-label={t`Favourites`}>
      <h2>{t`Favourites`}</h2>
      <NamedList
        stored={keys.favourites}
        label={t`Name for this marking`}
        numbered={(number) => t`Marking ${number}`}
        current={props.isValid ? { squares } : undefined}
        isSame={(saved) => String([...saved.squares].sort()) === String([...squares].sort())}
        onPick={(saved) => props.onPick(asSeenBy(props.me, saved.squares))}
      />
    </section>
  );
}
