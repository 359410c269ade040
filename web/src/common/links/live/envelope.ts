// A packet as a Nostr event: encrypted with the invitation's key, and signed with its sender's.
import { hexToBytes } from "@noble/hashes/utils";
import { decrypt, encrypt } from "nostr-tools/nip44";
import {
  finalizeEvent,
  getPublicKey,
  verifyEvent,
  type EventTemplate,
  type NostrEvent,
} from "nostr-tools/pure";
import * as v from "valibot";
import { packet as packetShape } from "../../../platform/storage/liveShapes";
import { derived } from "./secrets";
import { lifeOf } from "./store";
import type { Heard, LiveSeat, LiveTerms, Packet } from "./types";

/** Relays store every event of a kind in this range, and no social client shows this one. */
const KIND = 7878;

export const signerOf = (secret: string): string => getPublicKey(hexToBytes(secret));

const cipherKey = (terms: LiveTerms): Uint8Array => hexToBytes(derived("cipher", terms));

export function filterFor({ terms, signers, isRestored }: LiveSeat): { limit: number } {
  const { white, black } = signers;
  const authors = white && black ? [white, black] : undefined;
  // The newest packet has all that its reader lacks. Only a first asker or a lost past lies further back.
  const limit = authors && !isRestored ? 10 : 500;
  const filter = { kinds: [KIND], "#t": [derived("topic", terms)], authors, limit };
  return filter;
}

export function templateOf(terms: LiveTerms, seconds: number, content: string): EventTemplate {
  const expiry = String(seconds + lifeOf(terms) / 1000);
  const tags = [
    ["t", derived("topic", terms)],
    ["expiration", expiry],
  ];
  return { kind: KIND, created_at: seconds, tags, content };
}

export function sealed({ terms, secret }: LiveSeat, packet: Packet, now: number): NostrEvent {
  const content = encrypt(JSON.stringify(packet), cipherKey(terms));
  return finalizeEvent(templateOf(terms, Math.floor(now / 1000), content), hexToBytes(secret));
}

/** Undefined unless it is a sound packet of this game. */
export function unsealed(terms: LiveTerms, event: NostrEvent): Heard | undefined {
  try {
    const packet = v.parse(packetShape, JSON.parse(decrypt(event.content, cipherKey(terms))));
    // The slowest check is the last, so that a flood of junk costs little.
    return packet.signer === event.pubkey && verifyEvent(event) ? packet : undefined;
  } catch {
    return undefined;
  }
}
