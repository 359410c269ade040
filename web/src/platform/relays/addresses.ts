// Which relays to use. Nothing here asks anything of one.
import { t } from "@lingui/macro";
import * as v from "valibot";
import { keys } from "../storage/keys";

/** The single file's copy of relays.json. */
declare const BUILT_IN_RELAYS: string[];

export const MOST_RELAYS = 7;
const LONGEST_ADDRESS = 200;

/** In its one spelling. Undefined if it is no relay's, or the pages' policy would refuse it. */
export function relayAddress(text: string): string | undefined {
  try {
    const { href, protocol, hostname, username, password } = new URL(text);
    const isLocal = protocol === "ws:" && ["127.0.0.1", "localhost"].includes(hostname);
    const isPlain = !username && !password && !href.includes("#") && href.length <= LONGEST_ADDRESS;
    return (protocol === "wss:" || isLocal) && isPlain ? href : undefined;
  } catch {
    return undefined;
  }
}

/** Throws the cause, if they are too many or one is no relay's. */
export function checkedRelays(texts: string[]): string[] {
  const addresses = texts.map((text) => {
    const address = relayAddress(text);
    if (address) return address;
    throw new Error(t`${text} is not a relay’s address, which starts with wss://`);
  });
  const relays = [...new Set(addresses)];
  if (relays.length > MOST_RELAYS) throw new Error(t`a game can use at most ${MOST_RELAYS} relays`);
  return relays;
}

export function ownRelays(): string[] {
  return keys.relays
    .get()
    .flatMap((text) => relayAddress(text) ?? [])
    .slice(0, MOST_RELAYS);
}

async function siteRelays(): Promise<string[]> {
  if (import.meta.env.MODE === "file") return BUILT_IN_RELAYS;
  try {
    const response = await fetch("relays.json", { cache: "no-cache" });
    return v.parse(v.array(v.string()), await response.json());
  } catch {
    throw new Error(
      t`this site’s list of relays, relays.json, cannot be read. Check the connection, or name your own relays`,
    );
  }
}

/** Throws the cause. */
export async function relaysForNewGame(): Promise<string[]> {
  const own = ownRelays();
  return own.length > 0 ? own : checkedRelays(await siteRelays());
}
