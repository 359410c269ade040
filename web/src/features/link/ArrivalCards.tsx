// What a link shows in a browser that has no seat in its game.
import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Transcript } from "../../common/links/transcript";
import { colorName } from "../../platform/names";
import { Link, useTitle } from "../../platform/router";
import { other, sentence } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Diagram } from "../../ui/board/Diagram";
import { CopyField } from "../../ui/CopyField";
import { Problem } from "../../ui/Problem";
import { variantTitle } from "../../variants/wording";
import { messageFor } from "./sending";

export const NOT_PLAYED_HERE = t`This link is for a game that is not played here.`;

interface Props {
  terms: Pick<Transcript, "variant" | "host" | "start">;
  code: string;
  /** Whatever it throws is shown. */
  accept: () => Promise<void>;
  /** How the game is played. */
  children: ComponentChildren;
}

export function InvitationCard({
  terms: { variant, host, start },
  code,
  accept,
  children,
}: Props): JSX.Element {
  useTitle(t`An invitation`);
  const [problem, setProblem] = useState("");
  const [game, side] = [variantTitle(variant), colorName(other(host))];
  return (
    <section class="card stack">
      <h1>{t`You are invited to ${game}`}</h1>
      <p>
        {t`You play ${side}.`} <Link to={`/rules/${variant}`}>{t`Rules`}</Link>
      </p>
      {children}
      {start && (
        <figure>
          <Diagram variant={variant} fen={start.fen} />
          <figcaption>{t`The game starts from this position.`}</figcaption>
        </figure>
      )}
      <ActionButton
        class="primary big"
        action={() => accept().catch((error: unknown) => setProblem(sentence(error)))}
      >
        {t`Accept`}
      </ActionButton>
      <Problem text={problem} />
      <p class="quiet">
        {t`The game is kept only in the browser where you accept. If this is a messenger’s own browser or a private window, copy the link and open it in your usual one first.`}
      </p>
      <CopyField label={t`This link`} text={messageFor(code)} />
    </section>
  );
}

export function NoSeatCard({ code }: { code: string }): JSX.Element {
  useTitle(t`Play by link`);
  return (
    <section class="card stack">
      <h1>{t`This browser has no seat in this game`}</h1>
      <p>
        {t`A game by link is kept only in the browser where you began or accepted it. Messengers often open links in a browser of their own.`}
      </p>
      <p>
        <Trans>
          Nothing is lost. Copy the link, open Toothless where you play this game, and choose{" "}
          <strong>Paste a link</strong>.
        </Trans>
      </p>
      <CopyField label={t`This link`} text={messageFor(code)} />
    </section>
  );
}
