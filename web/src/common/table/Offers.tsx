import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import type { Offer } from "../../platform/api/types";
import { other } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { youAt, type Table } from "./table";

const OFFERS: Record<
  Offer,
  Record<"made" | "received" | "declined" | "declinedByComputer", string>
> = {
  draw: {
    made: t`You have offered a draw.`,
    received: t`Your opponent offers a draw.`,
    declined: t`Your opponent declined the draw.`,
    declinedByComputer: t`The computer declined the draw.`,
  },
  takeback: {
    made: t`You have asked to take back.`,
    received: t`Your opponent asks to take back.`,
    declined: t`Your opponent declined the takeback.`,
    declinedByComputer: t`The computer declined the takeback.`,
  },
  rematch: {
    made: t`You have offered a rematch.`,
    received: t`Your opponent offers a rematch.`,
    declined: t`Your opponent declined the rematch.`,
    declinedByComputer: t`The computer declined the rematch.`,
  },
};

export async function makeOffer({ game, me, post }: Table, offer: Offer): Promise<void> {
  const isLocal = game.opponent === "local";
  // At one device the side that has just moved asks, and the other agrees.
  if (isLocal && !(await post(offer, { agree: true }, other(game.turn)))) return;
  await post(offer, { agree: true }, isLocal ? game.turn : me);
}

/** The offers that are open, and the last of the player's own that was turned down. */
export function Offers({ table }: { table: Table }): JSX.Element {
  const { game, post } = table;
  const you = youAt(table);
  const open = (Object.keys(OFFERS) as Offer[]).filter((offer) => you && game.offers[offer]);
  const { declined } = game;
  const isStale = (declined?.offer === "rematch") !== (game.phase === "over");
  return (
    <div aria-live="polite" class="offers">
      {open.map((offer) => {
        const isMine = game.offers[offer] === you;
        return (
          <div class="offer" key={`${offer} ${isMine}`}>
            <span>{isMine ? OFFERS[offer].made : OFFERS[offer].received}</span>
            {!isMine && (
              <ActionButton class="primary" action={() => post(offer, { agree: true })}>
                <Trans>Accept</Trans>
              </ActionButton>
            )}
            <ActionButton action={() => post(offer, { agree: false })}>
              {isMine ? t`Withdraw` : t`Decline`}
            </ActionButton>
          </div>
        );
      })}
      {you && declined?.by === other(you) && !isStale && (
        <p class="offer declined">
          {OFFERS[declined.offer][game.opponent === "computer" ? "declinedByComputer" : "declined"]}
        </p>
      )}
    </div>
  );
}
