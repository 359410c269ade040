import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useNamesFrom } from "../../common/players/useNamesFrom";
import type { Opponent } from "../../platform/api/types";
import { useAccount } from "../../platform/storage/account";
import { nameText } from "../../platform/words";
import { Checkbox } from "../../ui/Checkbox";

export interface Stakes {
  rated: boolean;
  unlisted: boolean;
}

interface Props {
  opponent: Opponent;
  stakes: Stakes;
  onStakes: (stakes: Stakes) => void;
  /** A player's name, or "" for an invitation link. */
  challenge: string;
  onChallenge: (name: string) => void;
}

/** What only a game between two devices has. */
export function StakesFields({
  opponent,
  stakes,
  onStakes,
  challenge,
  onChallenge,
}: Props): JSX.Element {
  const account = useAccount();
  const takesName = opponent === "friend" && (account !== null || challenge !== "");
  const names = useNamesFrom(takesName ? challenge : undefined);
  return (
    <>
      {takesName && (
        <label class="stack tight">
          <span class="quiet">
            <Trans>Challenge by name, or leave it empty for a link</Trans>
          </span>
          <input
            list="names"
            autocomplete="off"
            value={challenge}
            onInput={({ currentTarget }) => onChallenge(currentTarget.value)}
          />
          <datalist id="names">
            {names?.map(
              ({ id, name, bot }) =>
                id !== account?.id && (
                  <option key={id} value={name} label={nameText({ name, bot })} />
                ),
            )}
          </datalist>
        </label>
      )}
      <div class="row stakes">
        <Checkbox
          checked={stakes.rated}
          disabled={!account}
          onChange={(rated) => onStakes({ ...stakes, rated })}
        >
          {account ? t`Rated` : t`Rated (needs a name)`}
        </Checkbox>
        {opponent === "friend" && (
          <Checkbox
            checked={stakes.unlisted}
            onChange={(unlisted) => onStakes({ ...stakes, unlisted })}
          >
            <Trans>Unlisted</Trans>
          </Checkbox>
        )}
      </div>
    </>
  );
}
