import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { NameForm } from "../../common/players/NameForm";
import { PlayerName } from "../../common/players/PlayerName";
import { clockInWords } from "../../common/table/Clock";
import { GameLayout } from "../../common/table/GameLayout";
import { invitationMessage, invitationPage } from "../../common/table/seatLinks";
import type { Table } from "../../common/table/table";
import { TermsCard } from "../../common/table/TermsCard";
import { ask } from "../../platform/api/client";
import { colorName } from "../../platform/names";
import { navigate } from "../../platform/router";
import { BY_KEY, useAccount } from "../../platform/storage/account";
import { claimSeat, hold, holdingOf } from "../../platform/storage/seats";
import { other, sentence, timeControlText } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";
import { PublicLink } from "../../ui/PublicLink";
import { variantTitle } from "../../variants/wording";

function invitationTitle({ game }: Table, isInvited: boolean): JSX.Element | string {
  const player = game.players[game.host];
  if (!player) {
    if (game.challenged) return t`You are challenged`;
    return isInvited ? t`You are invited to play` : t`An open challenge`;
  }
  const host = <PlayerName name={player.name} bot={player.bot} />;
  if (game.challenged) return <Trans>You are challenged by {host}</Trans>;
  return isInvited ? (
    <Trans>You are invited to play by {host}</Trans>
  ) : (
    <Trans>An open challenge by {host}</Trans>
  );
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
  const needsName = !useAccount() && game.rated;
  const side = colorName(guest);
  const details = [
    variantTitle(game.variant),
    timeControlText(game.timeControl),
    game.rated && t`Rated`,
    game.setUp ? t`You play ${side}, from this position` : t`You play ${side}`,
  ];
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
            <span>{invitationTitle(table, Boolean(invite))}</span>
          </h2>
          <p>{details.filter(Boolean).join(" · ")}</p>
        </div>
        {needsName && <NameForm action={t`Take it and accept`} onNamed={accept} />}
        <div class="row actions">
          {!needsName && (
            <button class="primary big" onClick={accept}>
              <Trans>Accept</Trans>
            </button>
          )}
          <ActionButton
            class="big"
            action={() => decline().catch((error) => table.tell(sentence(error)))}
          >
            {game.challenged ? t`Decline` : t`Not now`}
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
  const guest = game.challenged && (
    <PlayerName name={game.challenged.name} bot={game.challenged.bot} />
  );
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
          {me && <ActionButton action={() => post("abort")}>{t`Abort`}</ActionButton>}
        </TermsCard>
      }
    >
      <section class="card stack status calling">
        <div>
          <h2>{guest ? <Trans>Waiting for {guest}</Trans> : t`Waiting for an opponent`}</h2>
          {me && game.challenged && (
            <p>
              {game.challenged.bot
                ? t`A bot accepts when it is running and has room for a game.`
                : t`They see your challenge whenever they are here.`}
            </p>
          )}
          {invite && (
            <p>
              {game.opponent === "anyone"
                ? t`Your challenge is in the lobby. You can also send this link.`
                : t`Send this link to your friend. The first to accept plays you.`}
            </p>
          )}
        </div>
        {me && !invite && !game.challenged && (
          <ActionButton action={inviteAgain}>{t`Get a new invitation link`}</ActionButton>
        )}
        {invite && (
          <PublicLink
            label={t`Invitation link`}
            page={invitationPage(game.id, invite)}
            message={invitationMessage(game.variant)}
          />
        )}
        <Problem text={table.message} />
      </section>
    </GameLayout>
  );
}
