import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { askAs } from "../api/client";
import type { Player } from "../api/types";
import { Problem } from "../game/Problem";
import { useAccount } from "../shared/account";
import { keys } from "../shared/keys";
import { redirect } from "../shared/router";
import { useRequest } from "../shared/useRequest";
import { signIn } from "./session";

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
  return (
    <section class="card stack">
      <h1>Recovery link</h1>
      <Problem text={problem} />
      {player && (
        <>
          <p>
            Play on this device as{" "}
            <strong>
              <bdi>{player.name}</bdi>
            </strong>
            ? Games that were played here with no name become theirs.
          </p>
          {account && account.id !== player.id && (
            <p>
              This signs out <bdi>{account.name}</bdi>, who will need their own link to come back.
            </p>
          )}
        </>
      )}
      <div class="row actions">
        {player && (
          <button class="primary big" onClick={() => accept(player)}>
            Sign in
          </button>
        )}
        <button class="big" onClick={() => redirect("/account")}>
          Cancel
        </button>
      </div>
    </section>
  );
}
