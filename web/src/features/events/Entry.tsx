import { t, Trans } from "@lingui/macro";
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
  if (pairing?.black === null) return <p>{t`You have a bye in this round.`}</p>;
  if (!pairing || pairing.result)
    return (
      <p>
        {event.overTheBoard
          ? t`You have entered. Your board will show here when the next round starts.`
          : t`You have entered. You will be taken to your game when the next round starts.`}
      </p>
    );
  const isWhite = pairing.white === me?.id;
  const { game } = pairing;
  const board = index + 1;
  const opponent = (
    <EntrantName of={entrantsById(event).get(isWhite ? pairing.black : pairing.white)} />
  );
  return (
    <>
      <p>
        {isWhite ? (
          <Trans>
            You have White on board {board}, against {opponent}.
          </Trans>
        ) : (
          <Trans>
            You have Black on board {board}, against {opponent}.
          </Trans>
        )}
      </p>
      {game && (
        <button class="primary big" onClick={() => navigate(`/game/${game}`)}>
          <Trans>Go to my game</Trans>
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
    <section class="card stack" aria-label={t`Your entry`}>
      {isIn && <Whereabouts session={session} />}
      {me?.withdrawn && (
        <p>
          <Trans>You have withdrawn, or missed a game, and are left out of new rounds.</Trans>
        </p>
      )}
      {!me && (
        <p>
          {isOrganiser ? t`You can play too, but need not.` : t`Anyone with this link can enter.`}{" "}
          {event.rated && t`Its games are rated.`}
        </p>
      )}
      {!account && <NameForm action={t`Join`} onNamed={enter} />}
      {account && !isIn && (
        <ActionButton class={isOrganiser ? undefined : "primary big"} action={enter}>
          {me ? t`Come back` : t`Join`}
        </ActionButton>
      )}
      {isIn && !isLastRound && (
        <div class="row">
          <ConfirmedButton
            label={t`Withdraw`}
            question={t`Withdraw from this event?`}
            yes={t`Yes, withdraw`}
            action={() => post(`entrants/${me.id}`, { withdrawn: true }, "player")}
          >
            <Trans>
              A game that has begun goes on, and your points stay. You can come back for a later
              round.
            </Trans>
          </ConfirmedButton>
        </div>
      )}
    </section>
  );
}
