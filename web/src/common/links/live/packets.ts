// What a page sends: how much it has of both logs, and whatever the other page lacks of either.
import type { ByColor, Color } from "../../../platform/api/types";
import { COLORS, other } from "../../../platform/words";
import type { Entry, Heard, LiveSeat, Packet } from "./types";

/** Of each log, in characters. Relays refuse large events, and the answer asks for the rest. */
const ROOM = 5000;

const eachColor = <Value>(valueOf: (color: Color) => Value): ByColor<Value> => ({
  white: valueOf("white"),
  black: valueOf("black"),
});

export const lengthsOf = ({ logs }: LiveSeat): ByColor<number> =>
  eachColor((color) => logs[color].length);

export function isSame(one?: ByColor<number>, another?: ByColor<number>): boolean {
  return COLORS.every((color) => one?.[color] === another?.[color]);
}

/** As far as this page knows, both have the same logs. */
export const isInStep = (seat: LiveSeat): boolean => isSame(seat.peer?.has, lengthsOf(seat));

function fitting(entries: Entry[]): Entry[] {
  let size = 0;
  return entries.filter((entry) => (size += JSON.stringify(entry).length) <= ROOM);
}

function firstLacking({ logs, peer, me }: LiveSeat): ByColor<number> {
  return eachColor((color) =>
    Math.min(peer?.has[color] ?? (color === me ? 0 : Infinity), logs[color].length),
  );
}

export function packetOf(seat: LiveSeat, sent: number): Packet {
  const from = firstLacking(seat);
  const entries = eachColor((color) => fitting(seat.logs[color].slice(from[color])));
  const [signer = "", to] = [seat.signers[seat.me], seat.signers[other(seat.me)]];
  return { signer, to, sent, has: lengthsOf(seat), from, entries };
}

/** Whether it is this player's, and says all that a new one would. */
export function isCurrent(packet: Heard, seat: LiveSeat): boolean {
  return (
    packet.signer === seat.signers[seat.me] &&
    packet.to === seat.signers[other(seat.me)] &&
    isSame(packet.has, lengthsOf(seat)) &&
    isSame(packet.from, firstLacking(seat))
  );
}
