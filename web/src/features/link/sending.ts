import { t } from "@lingui/macro";
import { addressOf } from "../../platform/router";
import { hasShareSheet, openShareSheet } from "../../platform/shareSheet";
import { usePublicAddress } from "../../platform/usePublicAddress";

const BEFORE_CODE = "/link#g=";

export const pageFor = (code: string): string => BEFORE_CODE + code;

export const isOnWeb = (link: string): boolean => link.startsWith("http");

/** The link. A file that was told no public address has none to give, so it gives words and the code. */
export function messageFor(code: string, start = addressOf(BEFORE_CODE)): string {
  const address = new URL(start + code);
  // Messengers add long tracking queries to the links that they open.
  address.search = "";
  return isOnWeb(start) ? address.href : t`Paste this into Toothless: ${code}`;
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
