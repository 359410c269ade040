import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubPage } from "../../common/players/ClubPage";
import { NameCard } from "../../common/players/NameCard";
import { keepToken, releasePlayersTokens } from "../../common/players/organiser";
import { recoveryPage, signIn, signOut } from "../../common/players/session";
import { ask } from "../../platform/api/client";
import type { Player, Schemas } from "../../platform/api/types";
import { useFragment } from "../../platform/router";
import { BY_KEY, useAccount, type Account } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { newToken } from "../../platform/storage/seats";
import { useStored } from "../../platform/storage/storage";
import { useRetried } from "../../platform/useRetried";
import { Checkbox } from "../../ui/Checkbox";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { Problem } from "../../ui/Problem";
import { PublicLink } from "../../ui/PublicLink";
import { CAN_NOTIFY, turnOnNotifications } from "./notifications";
import { Recovery } from "./Recovery";
import { RecoveryForm } from "./RecoveryForm";

function RecoveryCard({ account }: { account: Account }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState("");
  const retried = useRetried(account.key, setProblem);
  function show(): void {
    keys.linkKeptFor.set(account.id);
    setShown(true);
  }
  async function replace(): Promise<void> {
    const key = newToken();
    // It is kept first, in case the answer is lost.
    keys.nextKey.set(key);
    const answer = await retried(() => ask<Schemas["Account"]>("/me/key", BY_KEY, { key }));
    if (answer) signIn(answer);
    show();
  }
  return (
    <section class="card stack">
      <h2>{t`Recovery link`}</h2>
      <p>
        <Trans>
          It opens all your games on any device, so keep it somewhere safe and show it to nobody. If
          it is lost and this browser forgets you, only the server’s host can let you back in.
        </Trans>
      </p>
      {isShown && <PublicLink label={t`Recovery link`} page={recoveryPage(account.key)} />}
      <Problem text={problem} />
      <div class="row actions">
        {!isShown && (
          <button class="primary" onClick={show}>
            <Trans>Show my link</Trans>
          </button>
        )}
        <ConfirmedButton
          label={t`Replace it`}
          question={t`Replace your link?`}
          yes={t`Yes, replace it`}
          action={replace}
        >
          <Trans>The old link stops working, and every other device is signed out.</Trans>
        </ConfirmedButton>
      </div>
    </section>
  );
}

function NotificationsCard(): JSX.Element {
  const [isOn, setOn] = useStored(keys.notify);
  const [problem, setProblem] = useState("");
  async function choose(isWanted: boolean): Promise<void> {
    setOn(isWanted);
    const isRefused = isWanted && !(await turnOnNotifications().catch(() => false));
    if (isRefused) setOn(false);
    setProblem(
      isRefused ? t`The browser refused. Allow notifications in its settings for this site.` : "",
    );
  }
  return (
    <section class="card stack">
      <h2>{t`Notifications`}</h2>
      <Checkbox checked={isOn} disabled={!CAN_NOTIFY} onChange={choose}>
        <Trans>Tell me of my moves, challenges and rounds</Trans>
      </Checkbox>
      <p class="quiet">
        {CAN_NOTIFY
          ? t`On a computer they come while any tab of this site is open. A phone soon stops a page that is not on its screen, and then none come.`
          : t`This browser offers none here. Most need an https address, and an iPhone needs the app on its Home Screen.`}
      </p>
      <Problem text={problem} />
    </section>
  );
}

/** With the player gone, an event that has no heir can be run only by its link. */
async function keepOwnEvents(playerId: string): Promise<true> {
  const { own } = await ask<{ own: Schemas["EventTerms"][] }>("/events", BY_KEY);
  for (const { id, organiser, stage } of own) {
    if (organiser !== playerId || stage === "finished" || keys.organised.get()[id]) continue;
    keepToken(id, (await ask<{ token: string }>(`/events/${id}/link`, BY_KEY, {})).token);
  }
  return true;
}

function NameSettings({ account }: { account: Account }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  const retried = useRetried(account.id, setProblem);
  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    setProblem("");
    const player = await retried(() => ask<Player>("/me/name", BY_KEY, { name: typed }));
    if (!player) return;
    signIn({ ...account, name: player.name });
    setTyped(undefined);
  }
  async function remove(): Promise<void> {
    if (!(await retried(() => keepOwnEvents(account.id)))) return;
    if (!(await retried(() => ask("/me/delete", BY_KEY, {})))) return;
    releasePlayersTokens();
    signOut();
  }
  return (
    <section class="card stack">
      <h2>{t`Name`}</h2>
      <form class="row field-row" onSubmit={rename}>
        <input
          aria-label={t`Your name`}
          value={typed ?? account.name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button disabled={typed === undefined}>{t`Rename`}</button>
      </form>
      <Problem text={problem} />
      <div class="row actions">
        <ConfirmedButton
          label={t`Sign out`}
          question={t`Sign out here?`}
          yes={t`Yes, sign out`}
          action={signOut}
        >
          <Trans>You will need your recovery link to come back.</Trans>
        </ConfirmedButton>
        <ConfirmedButton
          label={t`Delete me`}
          question={t`Delete this player?`}
          yes={t`Yes, delete`}
          action={remove}
        >
          <Trans>
            Your name, ratings and messages go for good, and you resign your unfinished games. Past
            games stay, with no name. An event that you organise passes to its first named entrant,
            and this browser keeps its link.
          </Trans>
        </ConfirmedButton>
      </div>
    </section>
  );
}

export function AccountPage(): JSX.Element {
  const account = useAccount();
  const secret = useFragment().get("key");
  return (
    <ClubPage title={t`Account`}>
      {secret ? (
        <Recovery secret={secret} />
      ) : account ? (
        <>
          <h1>
            <bdi>{account.name}</bdi>
          </h1>
          <div class="lists">
            <RecoveryCard key={account.id} account={account} />
            <NotificationsCard />
            <NameSettings account={account} />
          </div>
        </>
      ) : (
        <>
          <h1>{t`Choose a name`}</h1>
          <NameCard />
          <RecoveryForm />
        </>
      )}
    </ClubPage>
  );
}
