import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readLiveCodes, type Invitation, type LiveCodes } from "../../../common/links/live/codes";
import { guestSeat } from "../../../common/links/live/seats";
import { idFor } from "../../../common/links/live/secrets";
import { keepLive, liveSeat } from "../../../common/links/live/store";
import { WHAT_A_RELAY_SEES } from "../../../common/links/RelayFields";
import { pageOf } from "../../../common/links/store";
import { Refusal } from "../../../common/links/transcript";
import { clockInWords } from "../../../common/table/Clock";
import { isVariant } from "../../../platform/api/traits";
import { listText } from "../../../platform/messages/intl";
import { redirect } from "../../../platform/router";
import { useRequest } from "../../../platform/useRequest";
import { sentence } from "../../../platform/words";
import { Checkbox } from "../../../ui/Checkbox";
import type { ArrivalProps } from "../Arrival";
import { InvitationCard, NoSeatCard, NOT_PLAYED_HERE } from "../ArrivalCards";
import { receiveParcels } from "./byHand";
import { timeControlOf } from "./table";

/** No relay is asked anything until the guest accepts. */
function Invited({ invitation, code }: { invitation: Invitation; code: string }): JSX.Element {
  const [usesRelays, setUsesRelays] = useState(true);
  const timeControl = timeControlOf(invitation.terms);
  const relays = listText(invitation.relays.map((address) => new URL(address).host));

  async function accept(): Promise<void> {
    const seat = await guestSeat(invitation);
    // Another tab may have accepted meanwhile.
    if (!liveSeat(seat.id)) keepLive({ ...seat, isByHand: !usesRelays });
    redirect(pageOf(seat.id));
  }

  return (
    <InvitationCard terms={invitation.terms} code={code} accept={accept}>
      <p>{timeControl ? clockInWords(timeControl) : t`There is no clock.`}</p>
      <p class="quiet">
        {usesRelays ? WHAT_A_RELAY_SEES : t`After each move you send your opponent a link.`}
      </p>
      {relays && (
        <Checkbox checked={usesRelays} onChange={setUsesRelays}>
          {t`Use ${relays}`}
        </Checkbox>
      )}
    </InvitationCard>
  );
}

function read(code: string): LiveCodes | string {
  try {
    const codes = readLiveCodes(code);
    const variant = codes.invitation?.terms.variant;
    return !variant || isVariant(variant) ? codes : NOT_PLAYED_HERE;
  } catch (error) {
    return sentence(error);
  }
}

/** The game that the link leads to, if this browser has a seat in it, and why any packet was refused. */
async function opened({ invitation, parcels }: LiveCodes): Promise<{ id?: string; text: string }> {
  const ids = [...parcels.map(({ id }) => id), invitation && idFor(invitation.terms)];
  const held = ids.find((id) => id && liveSeat(id));
  try {
    return { id: (await receiveParcels(parcels)) ?? held, text: "" };
  } catch (error) {
    if (error instanceof Refusal) return { id: held, text: sentence(error) };
    throw error;
  }
}

/** Opens the link in the address. A game's own page then takes its place, so Back does not open it again. */
export function LiveArrival({ code, onOpened, unreadable }: ArrivalProps): JSX.Element {
  const [codes] = useState(() => read(code));
  const { answer, problem } = useRequest(code, async () =>
    typeof codes === "string" ? undefined : opened(codes),
  );
  useEffect(() => {
    if (!answer?.id) return;
    onOpened({ ...answer, id: answer.id });
    redirect(pageOf(answer.id));
  }, [answer, onOpened]);

  if (typeof codes === "string") return unreadable(codes);
  if (!answer || answer.id) return <p class="page quiet">{problem || t`Opening the link…`}</p>;
  return (
    <div class="page stack link-page">
      {codes.invitation ? (
        <Invited invitation={codes.invitation} code={code} />
      ) : (
        <NoSeatCard code={code} />
      )}
    </div>
  );
}
