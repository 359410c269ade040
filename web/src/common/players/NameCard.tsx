import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { Link } from "../../platform/router";
import { useAccount } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { NameForm } from "./NameForm";

/** Offers a name, or reminds the player of the recovery link until they have seen it. */
export function NameCard(): JSX.Element | null {
  const account = useAccount();
  const [lostName] = useStored(keys.lostName);
  const [keptFor] = useStored(keys.linkKeptFor);
  if (account && keptFor === account.id) return null;
  const name = account?.name;
  return (
    <section class="card stack name-card" aria-label={t`Name`}>
      {account ? (
        <p>
          <Trans>
            You are <bdi>{name}</bdi>. <Link to="/account">Keep your recovery link</Link>: it opens
            your games on other devices, and here if this browser forgets them.
          </Trans>
        </p>
      ) : (
        <>
          {lostName && (
            <p role="alert" class="problem">
              <Trans>
                You are no longer signed in as <bdi>{lostName}</bdi>: the recovery link was
                replaced, or the player deleted. Open the new link to sign in again.
              </Trans>
            </p>
          )}
          <p>
            <Trans>
              With a name you get ratings, events, and your games on every device. It needs no
              e-mail or password.
            </Trans>
          </p>
          <NameForm />
        </>
      )}
    </section>
  );
}
