import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { forget } from "../../common/links/store";
import type { Transcript } from "../../common/links/transcript";
import { dateText } from "../../platform/messages/intl";
import { Link, redirect } from "../../platform/router";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { variantTitle } from "../../variants/wording";

interface Props {
  id: string;
  terms: Pick<Transcript, "variant" | "start">;
  created: number;
  /** Such as the clock. */
  manner: string;
  isFinished: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What is being played. */
export function LinkTerms({
  id,
  terms,
  created,
  manner,
  isFinished,
  children,
}: Props): JSX.Element {
  const details = [dateText(created), terms.start && t`Set-up position`, t`Kept in this browser`];

  function remove(): void {
    forget(id);
    redirect("/");
  }

  return (
    <section class="card stack terms">
      <div>
        <h1>
          {variantTitle(terms.variant)} · {manner}
        </h1>
        <p class="quiet">
          {details.filter(Boolean).join(" · ")} ·{" "}
          <Link to={`/rules/${terms.variant}`}>{t`Rules`}</Link>
        </p>
      </div>
      <div class="row actions">
        {children}
        <ConfirmedButton
          label={t`Delete`}
          question={t`Delete this game?`}
          yes={t`Yes, delete`}
          action={remove}
        >
          {!isFinished && t`No link can bring back your seat, and your opponent will not be told.`}
        </ConfirmedButton>
      </div>
    </section>
  );
}
