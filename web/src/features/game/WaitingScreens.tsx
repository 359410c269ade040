import type { JSX } from "preact";
import { NameForm } from "../../common/players/NameForm";
import { PlayerName } from "../../common/players/PlayerName";
import { GameLayout } from "../../common/table/GameLayout";
import { invitationPage } from "../../common/table/seatLinks";
import type { Table } from "../../common/table/table";
import { TermsCard } from "../../common/table/TermsCard";
import { ask } from "../../platform/api/client";
import type { TimeControl } from "../../platform/api/types";
import { navigate } from "../../platform/router";
import { BY_KEY, useAccount } from "../../platform/storage/account";
import { claimSeat, hold, holdingOf } from "../../platform/storage/seats";
import { capital, counted, other, sentence, timeControlText } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";
import { PublicLink } from "../../ui/PublicLink";
import { variantTitle } from "../../variants/wording";

function clockInWords({ initial, increment, days }: TimeControl): string {
  if (days) return `Each move must be made within ${days === 1 ? "a day" : `${days} days`}.`;
  const [count, unit] = initial % 60 === 0 ? [initial / 60, "minute"] : [initial, "second"];
  const each = `Each side has ${counted(count, unit)}`;
  return increment ? `${each}, and gains ${increment} s a move.` : `${each}.`;
}

/** Shows a guest the terms. Nobody is seated by opening a link. */
export function InvitationScreen({
  table,
  invite,
}: {
  table: Table;
  invite?: string;
}): JSX.Element {
  const { game } = table;
  const guest = other(game.host);
  const host = game.players[game.host];
  const needsName = !useAccount() && game.rated;
  const accept = (): void => claimSeat(game.id, { invite });
  async function decline(): Promise<void> {
    if (game.challenged) await ask(`/games/${game.id}/decline`, BY_KEY, {});
    navigate("/");
  }
  return (
    <GameLayout table={{ ...table, me: guest }} bottom={guest} aside={<TermsCard table={table} />}>
      <section class="card stack status calling">
        <div>
          <h2>
            <span>
              {game.challenged
                ? "You are challenged"
                : invite
                  ? "You are invited to play"
                  : "An open challenge"}
              {host && (
                <>
                  {" "}
                  by <PlayerName name={host.name} bot={host.bot} />
                </>
              )}
            </span>
          </h2>
          <p>
            {variantTitle(game.variant)} · {timeControlText(game.timeControl)} ·{" "}
            {game.rated && "Rated · "}You play {capital(guest)}
            {game.setUp && ", from this position"}
          </p>
        </div>
        {needsName && <NameForm action="Take it and accept" onNamed={accept} />}
        <div class="row actions">
          {!needsName && (
            <button class="primary big" onClick={accept}>
              Accept
            </button>
          )}
          <ActionButton
            class="big"
            action={() => decline().catch((error) => table.tell(sentence(error)))}
          >
            {game.challenged ? "Decline" : "Not now"}
          </ActionButton>
        </div>
        <Problem text={table.message} />
        {game.timeControl && <p class="quiet">{clockInWords(game.timeControl)}</p>}
      </section>
    </GameLayout>
  );
}

export function WaitingScreen({ table }: { table: Table }): JSX.Element {
  const { game, me, post } = table;
  const invite = game.challenged ? undefined : holdingOf(game.id).invite;
  /** The first link is known only to the device that made the game. */
  async function inviteAgain(): Promise<void> {
    const answer = await post<{ invite: string }>("invitation");
    if (answer) hold(game.id, { ...holdingOf(game.id), invite: answer.invite });
  }
  return (
    <GameLayout
      table={table}
      bottom={me ?? "white"}
      aside={
        <TermsCard table={table}>
          {me && <ActionButton action={() => post("abort")}>Abort</ActionButton>}
        </TermsCard>
      }
    >
      <section class="card stack status calling">
        <div>
          <h2>
            Waiting for{" "}
            {game.challenged ? (
              <PlayerName name={game.challenged.name} bot={game.challenged.bot} />
            ) : (
              "an opponent"
            )}
          </h2>
          {me && game.challenged && (
            <p>
              {game.challenged.bot
                ? "A bot accepts when it is running and has room for a game."
                : "They see your challenge whenever they are here."}
            </p>
          )}
          {invite && (
            <p>
              {game.opponent === "anyone"
                ? "Your challenge is in the lobby. You can also send this link."
                : "Send this link to your friend. The first to accept plays you."}
            </p>
          )}
        </div>
        {me && !invite && !game.challenged && (
          <ActionButton action={inviteAgain}>Get a new invitation link</ActionButton>
        )}
        {invite && (
          <PublicLink
            label="Invitation link"
            page={invitationPage(game.id, invite)}
            message={`Play ${variantTitle(game.variant)} with me.`}
          />
        )}
        <Problem text={table.message} />
      </section>
    </GameLayout>
  );
}
