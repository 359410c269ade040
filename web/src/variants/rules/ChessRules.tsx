import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Variant, VariantTraits } from "../../platform/api/types";
import { wordingOf } from "../wording";
import { Figure } from "./parts";

function introductionFrom({ size, hasCastling, hasEnPassant, promotions }: VariantTraits): string {
  const either = (words: string[]): string =>
    new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);
  const missing = [
    ...(hasCastling ? [] : ["castling"]),
    ...(hasEnPassant ? [] : ["the pawn’s double step", "en passant"]),
  ];
  const without = missing.length > 0 ? `, without ${either(missing)}` : "";
  return `Chess on ${size}×${size}${without}. A pawn promotes to a ${either(promotions)}.`;
}

/** For any variant in which pieces move and games end as in chess. */
export function ChessRules({ variant }: { variant: Variant }): JSX.Element {
  const traits = traitsOf(variant);
  return (
    <>
      <p class="lead">{wordingOf(variant).introduction ?? introductionFrom(traits)}</p>
      <div class="figures">
        <Figure variant={variant}>The start.</Figure>
      </div>
      <h2>How a game ends</h2>
      <p>Checkmate wins. The referee calls a draw, without waiting for a claim, on:</p>
      <ul>
        <li>stalemate;</li>
        <li>kings alone, with one knight, or with bishops all on one colour;</li>
        <li>{traits.noProgressLimit} plies without a capture or a pawn move;</li>
        <li>the third occurrence of a position.</li>
      </ul>
      <p>
        Elsewhere a draw often waits for a claim, so a record of a game, or a program that speaks
        UCI, may play on past any of the last three. Its result is then whatever holds in its last
        position.
      </p>
      <h2>Running out of time</h2>
      <p>
        It loses. It draws if the opponent’s offer of a draw stands, or if their material cannot
        mate. That is so with:
      </p>
      <ul>
        <li>a bare king;</li>
        <li>a lone knight, where the other side has only its king and queens;</li>
        <li>
          nothing but bishops, where every bishop on the board stands on one colour, and neither
          side has a knight or a pawn.
        </li>
      </ul>
      <p>
        A locked position, in which there is material enough but no way to mate, is not detected.
        The game goes on, and running out of time there loses.
      </p>
    </>
  );
}
