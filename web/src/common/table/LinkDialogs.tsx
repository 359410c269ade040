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
        Switch device
      </ActionButton>
      {code && (
        <Dialog title="Move your seat" cancelLabel="Close" onCancel={() => setCode(undefined)}>
          <p>
            Open this link on your other device. It works once, and whoever opens it takes your seat
            and your notes.
          </p>
          <PublicLink label="Seat link" page={seatPage(table.game.id, me, code)} />
        </Dialog>
      )}
    </>
  );
}

export function InviteSpectators({ table }: { table: Table }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>Link to watch</button>
      {isOpen && (
        <Dialog title="Let others watch" cancelLabel="Close" onCancel={() => setOpen(false)}>
          <p>Whoever opens this link follows the game, and sees nothing that is secret.</p>
          <PublicLink
            label="Spectator link"
            page={spectatorPage(table.game.id)}
            message="Watch this game."
          />
        </Dialog>
      )}
    </>
  );
}
