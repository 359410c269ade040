import { encode } from "../../common/links/format";
import type { Transcript } from "../../common/links/transcript";
import { addressOf } from "../../platform/router";
import { hasShareSheet, openShareSheet } from "../../platform/shareSheet";
import { usePublicAddress } from "../../platform/usePublicAddress";

const BEFORE_CODE = "/link#g=";

export const pageFor = (game: Transcript): string => BEFORE_CODE + encode(game);

/** The link. A file's address means nothing on another device, so a file gives words and the code. */
export function messageFor(game: Transcript, start = addressOf(BEFORE_CODE)): string {
  const address = new URL(start + encode(game));
  // Messengers add long tracking queries to the links that they open.
  address.search = "";
  return address.protocol.startsWith("http")
    ? address.href
    : `Paste this into Toothless: ${encode(game)}`;
}

/** What comes before the code in a link for another device. */
export function useLinkStart(): string | undefined {
  return usePublicAddress(BEFORE_CODE);
}

export type Delivery = "shared" | "closed" | "copied" | "failed";

/** By the share sheet on a phone, and else by the clipboard. Browsers allow either only in a click. */
export async function deliver(text: string): Promise<Delivery> {
  if (hasShareSheet() && matchMedia("(pointer: coarse)").matches) return openShareSheet(text);
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}
