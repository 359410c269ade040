import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color } from "../../platform/api/types";
import { ActionButton } from "../../ui/ActionButton";
import { Dialog } from "../../ui/Dialog";
import { PublicLink } from "../../ui/PublicLink";
import { seatPage, spectatorPage } from "./seatLinks";
import type { Table } from "./table";

export function SwitchDevice({ table, me }: { table: Table; me: Color }): JSX.Element {
  const [code, setCode] = useState<string>();
  return (
    <>
      <ActionButton
        action={async () => setCode((await table.post<{ code: string }>("transfer"))?.code)}
      >
        <Trans>Switch device</Trans>
      </ActionButton>
      {code && (
        <Dialog
          title={t`Move your seat`}
          cancelLabel={t`Close`}
          onCancel={() => setCode(undefined)}
        >
          <p>
            <Trans>
              Open this link on your other device. It works once, and whoever opens it takes your
              seat and your notes.
            </Trans>
          </p>
          <PublicLink label={t`Seat link`} page={seatPage(table.game.id, me, code)} />
        </Dialog>
      )}
    </>
  );
}

export function InviteSpectators({ table }: { table: Table }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t`Link to watch`}</button>
      {isOpen && (
        <Dialog title={t`Let others watch`} cancelLabel={t`Close`} onCancel={() => setOpen(false)}>
          <p>
            <Trans>
              Whoever opens this link follows the game, and sees nothing that is secret.
            </Trans>
          </p>
          <PublicLink
            label={t`Spectator link`}
            page={spectatorPage(table.game.id)}
            message={t`Watch this game.`}
          />
        </Dialog>
      )}
    </>
  );
}
