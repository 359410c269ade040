import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { backend } from "../../platform/api/backend";
import { Link } from "../../platform/router";
import { capital, dateText, startText, timeControlText } from "../../platform/words";
import { variantTitle } from "../../variants/wording";
import { InviteSpectators, SwitchDevice } from "./LinkDialogs";
import type { Table } from "./table";

/** What is being played. The children are buttons for what is seldom done. */
export function TermsCard(props: { table: Table; children?: ComponentChildren }): JSX.Element {
  const { game, me } = props.table;
  const { level } = game;
  const { round, board } = game.event ?? {};
  const details = [
    !me && game.phase !== "waiting" && t`Watching`,
    game.opponent === "computer" && t`Level ${level}`,
    capital(startText(game)),
    game.rated && t`Rated`,
    game.unlisted && t`Unlisted`,
    dateText(game.created),
  ];
  const isReachable =
    backend().offers.otherDevices && game.opponent !== "local" && game.phase !== "over";
  return (
    <section class="card stack terms">
      <div>
        <h1>
          {variantTitle(game.variant)} · {timeControlText(game.timeControl)}
        </h1>
        <p class="quiet">
          {details.filter(Boolean).join(" · ")} ·{" "}
          <Link to={`/rules/${game.variant}`}>{t`Rules`}</Link>
        </p>
        {game.event && (
          <p class="quiet">
            <Link to={`/events/${game.event.id}`}>{t`Round ${round}, board ${board}`}</Link>
          </p>
        )}
        {game.clock?.running === null && game.phase !== "over" && !game.timeControl?.days && (
          <p class="quiet">
            <Trans>The clocks start when both sides have moved.</Trans>
          </p>
        )}
      </div>
      <div class="row actions">
        {props.children}
        {me && isReachable && <SwitchDevice table={props.table} me={me} />}
        {isReachable && game.phase !== "waiting" && <InviteSpectators table={props.table} />}
      </div>
    </section>
  );
}
