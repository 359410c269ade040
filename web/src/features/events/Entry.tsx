import type { JSX } from "preact";
import { NameForm } from "../../common/players/NameForm";
import { navigate } from "../../platform/router";
import { useAccount } from "../../platform/storage/account";
import { ActionButton } from "../../ui/ActionButton";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { EntrantName } from "./EntrantName";
import { entrantsById } from "./event";
import type { EventSession } from "./useEvent";

function Whereabouts({ session: { event, me } }: { session: EventSession }): JSX.Element {
  const boards = event.rounds.at(-1) ?? [];
  const index = boards.findIndex(({ white, black }) => white === me?.id || black === me?.id);
  const pairing = boards[index];
  if (pairing?.black === null) return <p>You have a bye in this round.</p>;
  if (!pairing || pairing.result) {
    const how = event.overTheBoard ? "Your board will show here" : "You will be taken to your game";
    return <p>You have entered. {how} when the next round starts.</p>;
  }
  const isWhite = pairing.white === me?.id;
  const { game } = pairing;
  return (
    <>
      <p>
        You have {isWhite ? "White" : "Black"} on board {index + 1}, against{" "}
        <EntrantName of={entrantsById(event).get(isWhite ? pairing.black : pairing.white)} />.
      </p>
      {game && (
        <button class="primary big" onClick={() => navigate(`/game/${game}`)}>
          Go to my game
        </button>
      )}
    </>
  );
}

/** Where a visitor enters, finds their board, and withdraws. */
export function Entry({ session }: { session: EventSession }): JSX.Element | null {
  const { event, me, post, isOrganiser } = session;
  const account = useAccount();
  const isLastRound = event.format === "swiss" && event.rounds.length >= event.plannedRounds;
  const isIn = me && !me.withdrawn;
  if (event.stage === "finished" || (!isIn && isLastRound)) return null;
  // They can type their own name with the rest.
  if (isOrganiser && event.overTheBoard && !me) return null;
  const enter = (): Promise<boolean> => post("entrants", {}, "player");
  return (
    <section class="card stack" aria-label="Your entry">
      {isIn && <Whereabouts session={session} />}
      {me?.withdrawn && (
        <p>You have withdrawn, or missed a game, and are left out of new rounds.</p>
      )}
      {!me && (
        <p>
          {isOrganiser ? "You can play too, but need not." : "Anyone with this link can enter."}
          {event.rated && " Its games are rated."}
        </p>
      )}
      {!account && <NameForm action="Join" onNamed={enter} />}
      {account && !isIn && (
        <ActionButton class={isOrganiser ? undefined : "primary big"} action={enter}>
          {me ? "Come back" : "Join"}
        </ActionButton>
      )}
      {isIn && !isLastRound && (
        <div class="row">
          <ConfirmedButton
            label="Withdraw"
            question="Withdraw from this event?"
            yes="Yes, withdraw"
            action={() => post(`entrants/${me.id}`, { withdrawn: true }, "player")}
          >
            A game that has begun goes on, and your points stay. You can come back for a later
            round.
          </ConfirmedButton>
        </div>
      )}
    </section>
  );
}
