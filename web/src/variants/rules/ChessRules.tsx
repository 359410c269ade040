import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Variant, VariantTraits } from "../../platform/api/types";
import { listText } from "../../platform/messages/intl";
import { pieceName } from "../../platform/names";
import { wordingOf } from "../wording";
import { Figure } from "./parts";

function introductionFrom(traits: VariantTraits): string {
  const { size, hasCastling, hasEnPassant } = traits;
  const promotions = listText(traits.promotions.map(pieceName), "or");
  const board = hasCastling
    ? hasEnPassant
      ? t`Chess on ${size}×${size}.`
      : t`Chess on ${size}×${size}, without the pawn’s double step or en passant.`
    : hasEnPassant
      ? t`Chess on ${size}×${size}, without castling.`
      : t`Chess on ${size}×${size}, without castling, the pawn’s double step or en passant.`;
  const promotion = t`A pawn promotes to a ${promotions}.`;
  return `${board} ${promotion}`;
}

/** For any variant in which pieces move and games end as in chess. */
export function ChessRules({ variant }: { variant: Variant }): JSX.Element {
  const traits = traitsOf(variant);
  const { noProgressLimit } = traits;
  return (
    <>
      <p class="lead">{wordingOf(variant).introduction ?? introductionFrom(traits)}</p>
      <div class="figures">
        <Figure variant={variant}>{t`The start.`}</Figure>
      </div>
      <h2>{t`How a game ends`}</h2>
      <p>
        <Trans>Checkmate wins. The referee calls a draw, without waiting for a claim, on:</Trans>
      </p>
      <ul>
        <li>{t`stalemate;`}</li>
        <li>
          <Trans>kings alone, with one knight, or with bishops all on one colour;</Trans>
        </li>
        <li>
          <Trans>{noProgressLimit} plies without a capture or a pawn move;</Trans>
        </li>
        <li>
          <Trans>the third occurrence of a position.</Trans>
        </li>
      </ul>
      <p>
        <Trans>
          Elsewhere a draw often waits for a claim, so a record of a game, or a program that speaks
          UCI, may play on past any of the last three. Its result is then whatever holds in its last
          position.
        </Trans>
      </p>
      <h2>{t`Running out of time`}</h2>
      <p>
        <Trans>
          It loses. It draws if the opponent’s offer of a draw stands, or if their material cannot
          mate. That is so with:
        </Trans>
      </p>
      <ul>
        <li>{t`a bare king;`}</li>
        <li>
          <Trans>a lone knight, where the other side has only its king and queens;</Trans>
        </li>
        <li>
          <Trans>
            nothing but bishops, where every bishop on the board stands on one colour, and neither
            side has a knight or a pawn.
          </Trans>
        </li>
      </ul>
      <p>
        <Trans>
          A locked position, in which there is material enough but no way to mate, is not detected.
          The game goes on, and running out of time there loses.
        </Trans>
      </p>
    </>
  );
}
