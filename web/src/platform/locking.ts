// For what a player leaves in a browser on signing out, and the next person there must not read.
import { xchacha20poly1305 } from "@noble/ciphers/chacha";
import { bytesToHex, bytesToUtf8, hexToBytes, utf8ToBytes } from "@noble/ciphers/utils";
import { managedNonce } from "@noble/ciphers/webcrypto";
import { sha256 } from "@noble/hashes/sha2";

/** The server stores a plain hash of the player's key, so this one has a prefix. */
const cipherFor = (playersKey: string) =>
  managedNonce(xchacha20poly1305)(sha256(`toothless-lock ${playersKey}`));

export function locked(value: unknown, playersKey: string): string {
  return bytesToHex(cipherFor(playersKey).encrypt(utf8ToBytes(JSON.stringify(value))));
}

/** Undefined if it is another player's. */
export function unlocked(text: string, playersKey: string): unknown {
  try {
    return JSON.parse(bytesToUtf8(cipherFor(playersKey).decrypt(hexToBytes(text))));
  } catch {
    return undefined;
  }
}
