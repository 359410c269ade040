import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { signIn } from "../../common/players/session";
import { askAs } from "../../platform/api/client";
import type { Player } from "../../platform/api/types";
import { redirect } from "../../platform/router";
import { useAccount } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { useRequest } from "../../platform/useRequest";
import { Problem } from "../../ui/Problem";

/** Where a recovery link leads. Opening a link signs nobody in: it may be a stranger's. */
export function Recovery({ secret }: { secret: string }): JSX.Element {
  const account = useAccount();
  const { answer, isCurrent, problem } = useRequest(secret, () =>
    askAs<Player>({ key: secret }, "/me"),
  );
  const player = isCurrent ? answer : undefined;
  const isSignedIn = account?.key === secret;
  useEffect(() => {
    if (isSignedIn) redirect("/account");
  }, [isSignedIn]);

  function accept({ id, name }: Player): void {
    signIn({ id, name, key: secret });
    keys.lostName.remove();
    keys.linkKeptFor.set(id);
    redirect("/");
  }
  const [newName, oldName] = [player?.name, account?.name];
  return (
    <section class="card stack">
      <h1>{t`Recovery link`}</h1>
      <Problem text={problem} />
      {player && (
        <>
          <p>
            <Trans>
              Play on this device as{" "}
              <strong>
                <bdi>{newName}</bdi>
              </strong>
              ? Games that were played here with no name become theirs.
            </Trans>
          </p>
          {account && account.id !== player.id && (
            <p>
              <Trans>
                This signs out <bdi>{oldName}</bdi>, who will need their own link to come back.
              </Trans>
            </p>
          )}
        </>
      )}
      <div class="row actions">
        {player && (
          <button class="primary big" onClick={() => accept(player)}>
            <Trans>Sign in</Trans>
          </button>
        )}
        <button class="big" onClick={() => redirect("/account")}>
          <Trans>Cancel</Trans>
        </button>
      </div>
    </section>
  );
}
