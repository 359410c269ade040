// The three ways to come by a seat in a live game.
import { bytesToHex } from "@noble/hashes/utils";
import { generateSecretKey } from "nostr-tools/pure";
import type { ByColor, NewClock } from "../../../platform/api/types";
import { other, winnerOf } from "../../../platform/words";
import { DIGITS, randomHex } from "../commitments";
import { checkStart } from "../publicRecord";
import { termsOf, type NewLinkGame } from "../store";
import { newTiming } from "./clocks";
import type { Invitation } from "./codes";
import { signerOf } from "./envelope";
import { derived, idFor, rematchSecret } from "./secrets";
import { DAY_MS } from "./store";
import type { LiveSeat, LiveTerms } from "./types";

export type NewLiveGame = NewLinkGame & { clock: NewClock };

const newSecret = (): string => bytesToHex(generateSecretKey());

function seatAt({ terms, relays }: Invitation, secret: string): LiveSeat {
  const [now, signer] = [Date.now(), signerOf(secret)];
  const me = signer === terms.hostSigner ? terms.host : other(terms.host);
  return {
    id: idFor(terms),
    terms,
    relays,
    me,
    secret,
    signers: { [terms.host]: terms.hostSigner, [me]: signer },
    logs: { white: [], black: [] },
    timing: newTiming(now),
    created: now,
    updated: now,
    summary: { stage: "waiting", result: "*" },
  };
}

function clockOf(clock: NewClock): LiveTerms["clock"] {
  if (!clock) return null;
  if (!("initial" in clock)) return { initial: clock.days * DAY_MS, increment: 0, isPerMove: true };
  const [initial, increment] = [clock.initial * 1000, (clock.increment ?? 0) * 1000];
  return { initial: Math.round(initial), increment: Math.round(increment), isPerMove: false };
}

/** Throws a Refusal of its start. */
export async function hostSeat(choices: NewLiveGame, relays: string[]): Promise<LiveSeat> {
  const secret = newSecret();
  const keys = { key: randomHex(DIGITS.secret), hostSigner: signerOf(secret) };
  const terms = { ...keys, ...(await termsOf(choices)), clock: clockOf(choices.clock) };
  return seatAt({ terms, relays }, secret);
}

/** Throws a Refusal. */
export async function guestSeat(invitation: Invitation): Promise<LiveSeat> {
  await checkStart(invitation.terms);
  return seatAt(invitation, newSecret());
}

/** Points in the run of rematches, with this game's once it has a result. */
export function seriesOf({ rematchOf, summary: { result } }: LiveSeat): ByColor<number> {
  const series = { white: 0, black: 0, ...rematchOf?.series };
  const winner = winnerOf(result);
  if (winner) series[winner]++;
  return result === "1/2-1/2" ? { white: series.white + 0.5, black: series.black + 0.5 } : series;
}

/** `signers` are by the colours of the game before. */
export function rematchSeat(before: LiveSeat, signers: Partial<ByColor<string>>): LiveSeat {
  const { id, terms, relays, isByHand, isMuted, timing } = before;
  const key = derived("rematch", terms).slice(0, DIGITS.secret);
  const swapped = { ...terms, key, hostSigner: signers[terms.host] ?? "", host: other(terms.host) };
  const seat = seatAt({ terms: swapped, relays }, rematchSecret(before));
  const { white, black } = seriesOf(before);
  return {
    ...seat,
    me: other(before.me),
    signers: { white: signers.black, black: signers.white },
    timing: { ...seat.timing, lag: timing.lag },
    rematchOf: { id, series: { white: black, black: white } },
    isByHand,
    isMuted,
  };
}
