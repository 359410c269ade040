import type { JSX } from "preact";
import type { Variant } from "../api/types";
import { Link, useTitle } from "../shared/router";
import { VARIANT_NAMES } from "../shared/words";
import { FeebleRules } from "./FeebleRules";
import { FeintRules } from "./FeintRules";
import { Figure } from "./parts";

function ParentRules({ variant }: { variant: Variant }): JSX.Element {
  return (
    <>
      <p class="lead">
        {variant === "chess"
          ? "The usual game, by FIDE’s laws."
          : "Chess on 6×6, without bishops, castling, the pawn’s double step or en passant. A pawn promotes to a queen, rook or knight. Paul Stein and Mark Wells devised it in 1956, for the MANIAC computer at Los Alamos."}
      </p>
      <div class="figures">
        <Figure variant={variant}>The start.</Figure>
      </div>
      <h2>How a game ends</h2>
      <p>Checkmate wins. The referee calls a draw, without waiting for a claim, on:</p>
      <ul>
        <li>stalemate;</li>
        <li>kings alone, with one knight, or with bishops all on one colour;</li>
        <li>100 plies without a capture or a pawn move;</li>
        <li>the third occurrence of a position.</li>
      </ul>
      <p>Running out of time loses, unless the opponent has a bare king, which draws.</p>
    </>
  );
}

export function RulesPage({ variant }: { variant: Variant }): JSX.Element {
  useTitle(`${VARIANT_NAMES[variant]} rules`);
  return (
    <article class="page prose">
      <nav class="row" aria-label="Games">
        {Object.entries(VARIANT_NAMES).map(([id, name]) => (
          <Link to={`/rules/${id}`} class={id === variant ? "chip urgent" : "chip"}>
            {name}
          </Link>
        ))}
      </nav>
      <h1>{VARIANT_NAMES[variant]}</h1>
      {variant === "feint" ? (
        <FeintRules />
      ) : variant === "feeble" ? (
        <FeebleRules />
      ) : (
        <ParentRules key={variant} variant={variant} />
      )}
    </article>
  );
}
