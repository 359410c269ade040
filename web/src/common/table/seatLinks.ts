// A link's secret is in its fragment, which no server or proxy sees.

import { t } from "@lingui/macro";
import type { Color, Variant } from "../../platform/api/types";
import { dropFragment, fragment } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { claimSeat, holdingOf, seatsOf } from "../../platform/storage/seats";
import type { Key } from "../../platform/storage/storage";
import { variantTitle } from "../../variants/wording";

/** By piece id. */
export type Notes = Record<string, string>;

export const notesKey = (id: string, owner?: Color): Key<Notes> =>
  keys.notes(id, owner ?? "spectator");

const NOTE_PREFIX = "note.";

export function spectatorPage(id: string): string {
  return `/game/${id}`;
}

export function invitationPage(id: string, invite: string): string {
  return `${spectatorPage(id)}#invite=${invite}`;
}

/** It goes with an invitation on the share sheet. */
export function invitationMessage(variant: Variant): string {
  const game = variantTitle(variant);
  return t`Play ${game} with me.`;
}

/** It carries what only this browser knows: the invitation, and the player's notes. */
export function seatPage(id: string, color: Color, code: string): string {
  const parts = new URLSearchParams({ seat: code });
  const { invite } = holdingOf(id);
  if (invite) parts.set("invite", invite);
  for (const [piece, note] of Object.entries(notesKey(id, color).get()))
    if (note) parts.set(NOTE_PREFIX + piece, note);
  return `${spectatorPage(id)}#${parts}`;
}

export function forgetLink(): void {
  dropFragment();
}

/** Claims the seat that the address moves here, if any. Gives an invitation that awaits an answer. */
export function readLink(id: string): string | undefined {
  const link = fragment();
  const [code, invite] = [link.get("seat"), link.get("invite") ?? undefined];
  // The invitation stays in the address, so that it outlasts a reload.
  if (!code && seatsOf(holdingOf(id)).length === 0) return invite;
  forgetLink();
  const notes = [...link]
    .filter(([name]) => name.startsWith(NOTE_PREFIX))
    .map(([name, note]) => [name.slice(NOTE_PREFIX.length), note] as const);
  if (code) claimSeat(id, { code, invite, notes: Object.fromEntries(notes) });
  return undefined;
}
