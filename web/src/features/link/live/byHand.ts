// A live game's packets, as links that the players carry themselves.
import { t } from "@lingui/macro";
import type { Parcel } from "../../../common/links/live/codes";
import { Session } from "../../../common/links/live/Session";
import { liveSeat } from "../../../common/links/live/store";
import { Refusal } from "../../../common/links/transcript";

/**
 * Gives the last of their games in which this browser has a seat, if any. They are taken in order, since
 * one may begin the rematch that the next is of. Throws a Refusal.
 */
export async function receiveParcels(parcels: Parcel[]): Promise<string | undefined> {
  let taken: string | undefined;
  let isAllOwn = true;
  for (const parcel of parcels) {
    const seat = liveSeat(parcel.id);
    if (!seat) continue;
    const session = Session.hold(seat);
    const { signer } = await session.take(parcel).finally(() => session.release());
    const { me, signers } = liveSeat(seat.id) ?? seat;
    if (signers.white && signers.black && ![signers.white, signers.black].includes(signer))
      throw new Refusal(t`this link is from somebody else. Only the first to accept has the seat`);
    isAllOwn &&= signer === signers[me];
    taken = seat.id;
  }
  if (taken && isAllOwn)
    throw new Refusal(t`this is your own link. It is for your opponent to open`);
  return taken;
}
