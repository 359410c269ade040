import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { invitationCode } from "../../../common/links/live/codes";
import type { Shown } from "../../../common/links/live/Session";
import { GameLayout } from "../../../common/table/GameLayout";
import { invitationMessage } from "../../../common/table/seatLinks";
import type { Table } from "../../../common/table/table";
import { Problem } from "../../../ui/Problem";
import { SharedLink } from "../../../ui/SharedLink";
import { SendFile } from "../SendFile";
import { messageFor, useLinkStart } from "../sending";
import { HandButtons, type Hand } from "./HandButtons";

/** The host's screen until somebody accepts. */
export function Inviting({
  table,
  shown,
  hand,
}: {
  table: Table;
  shown: Shown;
  hand: Hand;
}): JSX.Element {
  const { seat, reach, reached } = shown;
  const start = useLinkStart();
  const working = seat.relays.filter((address) => reached.includes(address));
  // With none reached it names them all, so that the game can go back to any that recovers.
  const code = invitationCode({
    terms: seat.terms,
    relays: working.length > 0 ? working : seat.relays,
  });
  return (
    <GameLayout table={table} bottom={seat.me} aside={table.keeper?.terms}>
      <section class="card stack status calling">
        <div>
          <h2>{t`Waiting for an opponent`}</h2>
          <p role="status">
            {reach === "connecting" && t`Reaching the relays…`}
            {reach === "up" && t`Send this link to your friend. The first to accept plays you.`}
            {reach === "down" &&
              t`No relay answers. You can still send this link, and play by a link for each move until one does.`}
          </p>
        </div>
        {reach !== "connecting" && (
          <SharedLink
            label={t`Invitation link`}
            url={messageFor(code, start)}
            message={invitationMessage(seat.terms.variant)}
            showsCode
          />
        )}
        <SendFile />
        {reach === "down" && <HandButtons {...hand} />}
        <Problem text={table.message} />
      </section>
    </GameLayout>
  );
}
