import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useRepeatShield } from "../../platform/repeats";
import { Link, usePath, useTitle } from "../../platform/router";
import { useAccount } from "../../platform/storage/account";

/** What the club's pages share. */
export function ClubPage(props: { title: string; children: ComponentChildren }): JSX.Element {
  useTitle(props.title);
  useRepeatShield();
  const path = usePath();
  const account = useAccount();
  const tabs = [
    ["/events", t`Events`],
    ["/players", t`Players`],
    ...(account ? [[`/players/${account.id}`, t`My page`]] : []),
    ["/account", t`Account`],
  ];
  return (
    <div class="page stack club">
      <nav class="row" aria-label={t`Club`}>
        {tabs.map(([to = "", name]) => (
          <Link to={to} class={to === path ? "chip urgent" : "chip"} isCurrent={to === path}>
            {name}
          </Link>
        ))}
      </nav>
      {props.children}
    </div>
  );
}
