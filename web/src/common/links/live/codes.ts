// An invitation, and a packet that goes by hand, as the codes in links. docs/formats.md gives both.
import { getEventHash, type NostrEvent } from "nostr-tools/pure";
import type { Variant } from "../../../platform/api/types";
import { relayAddress } from "../../../platform/relays/addresses";
import { BitReader, bitsOf, hexBits, listBits, readList, readText, spell, textBits } from "../bits";
import { altered, codesIn, textOf, VERSIONS } from "../code";
import { DIGITS } from "../commitments";
import { readStart, startBits } from "../format";
import { templateOf } from "./envelope";
import type { LiveTerms } from "./types";

export interface Invitation {
  terms: LiveTerms;
  relays: string[];
}

/** The rest of its event follows from the terms, which only a seat has. */
export interface Parcel {
  id: string;
  eventFor: (terms: LiveTerms) => NostrEvent;
}

function invitationBody({ terms, relays }: Invitation): string {
  const { key, hostSigner, variant, host, clock, start } = terms;
  return spell(
    [
      hexBits(key),
      hexBits(hostSigner),
      textBits(variant, 5),
      bitsOf(host === "black"),
      bitsOf(clock !== null),
      clock
        ? bitsOf(clock.initial, 32) + bitsOf(clock.increment, 32) + bitsOf(clock.isPerMove)
        : "",
      bitsOf(start !== undefined),
      start ? startBits(start) : "",
      listBits(
        relays.map((relay) => textBits(relay, 8)),
        3,
      ),
    ].join(""),
  );
}

function readInvitation(body: string): Invitation {
  const bits = new BitReader(body);
  const terms: LiveTerms = {
    key: bits.hex(DIGITS.secret),
    hostSigner: bits.hex(64),
    variant: readText(bits, 5) as Variant,
    host: bits.flag() ? "black" : "white",
    clock: bits.flag()
      ? { initial: bits.number(32), increment: bits.number(32), isPerMove: bits.flag() }
      : null,
    start: bits.flag() ? readStart(bits) : undefined,
  };
  const relays = readList(bits, 3, () => readText(bits, 8)).flatMap((it) => relayAddress(it) ?? []);
  if (invitationBody({ terms, relays }) !== body) throw altered();
  return { terms, relays };
}

export function invitationCode(invitation: Invitation): string {
  return textOf({ version: VERSIONS.invitation, body: invitationBody(invitation) });
}

export function parcelCode(id: string, { pubkey, created_at, sig, content }: NostrEvent): string {
  const fields = [
    hexBits(id + pubkey + sig),
    bitsOf(created_at, 36),
    textBits(atob(content), 16, 8),
  ];
  return textOf({ version: VERSIONS.packet, body: spell(fields.join("")) });
}

function readParcel(body: string): Parcel {
  const bits = new BitReader(body);
  const [id, pubkey, sig] = [bits.hex(DIGITS.id), bits.hex(64), bits.hex(128)];
  const [seconds, content] = [bits.number(36), btoa(readText(bits, 16, 8))];
  function eventFor(terms: LiveTerms): NostrEvent {
    const event = { ...templateOf(terms, seconds, content), pubkey };
    return { ...event, id: getEventHash(event), sig };
  }
  return { id, eventFor };
}

export interface LiveCodes {
  invitation?: Invitation;
  parcels: Parcel[];
}

/** Throws a Refusal. */
export function readLiveCodes(text: string): LiveCodes {
  const { codes, refusal } = codesIn(text);
  // A damaged one may be the news.
  if (refusal) throw refusal;
  const bodies = (wanted: string): string[] =>
    codes.flatMap(({ version, body }) => (version === wanted ? body : []));
  return {
    invitation: bodies(VERSIONS.invitation).map(readInvitation).at(-1),
    parcels: bodies(VERSIONS.packet).map(readParcel),
  };
}
