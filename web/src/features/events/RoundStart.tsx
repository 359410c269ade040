import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { Diagram } from "../../ui/board/Diagram";
import type { ClubEvent } from "./event";

/** Shows a start that is not the usual one. With no round yet, only a FEN is known. */
export function RoundStart({
  event,
  round,
}: {
  event: ClubEvent;
  round: number;
}): JSX.Element | null {
  const fen = event.starts[round - 1] ?? event.fen;
  if (!event.setUp || !fen) return null;
  return (
    <figure class="round-start">
      <Diagram variant={event.variant} fen={fen} />
      <figcaption class="quiet">
        {event.shuffled ? t`The start of round ${round}` : t`The start of every game`}
        {event.overTheBoard && <small class="address">{fen}</small>}
      </figcaption>
    </figure>
  );
}
