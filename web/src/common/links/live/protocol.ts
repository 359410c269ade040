// One step of a live game: packets and the player's wish go in, and the seat comes out. It touches no
// relay, storage or clock, and asks only the referee.
import { t } from "@lingui/macro";
import * as v from "valibot";
import type { Color, Square } from "../../../platform/api/types";
import { act as actShape } from "../../../platform/storage/liveShapes";
import { COLORS, other } from "../../../platform/words";
import { armyOf, commitmentsTo, openingOf } from "../commitments";
import type { PublicPosition } from "../publicRecord";
import { choicesFor } from "../referee";
import { Refusal } from "../transcript";
import { ALLOWANCE_MS, timeLeft, timingFor, turnTime, type Absence } from "./clocks";
import { isInStep, isSame, lengthsOf } from "./packets";
import { checkEntry, outcomeOf, positionOf, roomIn, withEntry, type Outcome } from "./rulings";
import { markingWith, ownMarking, tagOf } from "./secrets";
import { isMarking, needsMarks, standingOf, type Standing } from "./standing";
import type { Act, Entry, Heard, LiveSeat } from "./types";

/** It is enough to open every piece, and to end the game. */
const ROOM_FOR_DUTIES = 70;

export type Wish =
  | { type: "mark"; squares: Square[] }
  | { type: "move"; move: string; ply: number }
  | { type: "say"; text: string }
  | Extract<Act, { type: "offer" }>
  | { type: "resign" | "abort" | "claim" };

export interface News {
  /** All that the page has heard or sent. One that came too soon is of use later. */
  packets: Heard[];
  wish?: Wish;
  now: number;
  absence: Absence;
  /** The relays have had their say, or have failed. */
  isSettled: boolean;
  /** And one of them answers, or the opponent's link has come by hand. */
  isInformed: boolean;
}

export interface State {
  seat: LiveSeat;
  standing: Standing;
  position: PublicPosition;
  outcome?: Outcome;
}

export async function stateOf(seat: LiveSeat): Promise<State> {
  const standing = standingOf(seat);
  const position = await positionOf(seat, standing);
  return { seat, standing, position, outcome: outcomeOf(standing, position) };
}

/** The host gives the seat to the first who asked, and every packet of the host's names them. */
function withSeatGiven(seat: LiveSeat, { packets, isSettled }: News): LiveSeat {
  const { me, signers, terms } = seat;
  const named = packets.find(({ signer, to }) => signer === terms.hostSigner && to)?.to;
  if (me !== terms.host) return named && named !== signers[me] ? { ...seat, isTaken: true } : seat;
  if (signers[other(me)] || !isSettled) return seat;
  const [first] = packets.filter(({ to }) => to === signers[me]).sort((a, b) => a.sent - b.sent);
  const guest = named ?? first?.signer;
  return guest ? { ...seat, signers: { ...signers, [other(me)]: guest } } : seat;
}

/** The versions heard of a log's next entry. Nobody can make up an entry of another's. */
function versionsOf(seat: LiveSeat, packets: Heard[], by: Color): Entry[] {
  return packets.flatMap(({ signer, from, entries }) => {
    const entry = entries[by][seat.logs[by].length - from[by]];
    if (!entry) return [];
    const isGenuine =
      by === seat.me ? entry.tag === tagOf(seat, entry) : signer === seat.signers[by];
    return isGenuine ? entry : [];
  });
}

/** Undefined if neither log can grow. The player's own grows where this page is behind them. */
async function withNextEntry(seat: LiveSeat, packets: Heard[]): Promise<LiveSeat | undefined> {
  let refusal: Refusal | undefined;
  for (const by of [seat.me, other(seat.me)]) {
    for (const entry of versionsOf(seat, packets, by)) {
      if (entry.seen > seat.logs[other(by)].length) continue;
      if (by === seat.me) return withEntry(seat, by, entry);
      try {
        await checkEntry(seat, entry);
        return { ...withEntry(seat, by, entry), foul: undefined };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal ??= error;
      }
    }
  }
  return refusal && !seat.foul ? { ...seat, foul: refusal.message } : undefined;
}

function isForked({ logs, signers }: LiveSeat, { signer, from, entries }: Heard): boolean {
  const by = COLORS.find((color) => signers[color] === signer) ?? "white";
  return entries[by].some(({ act }, index) => {
    const held = logs[by][from[by] + index];
    return held && JSON.stringify(held.act) !== JSON.stringify(act);
  });
}

async function withPackets(before: LiveSeat, news: News): Promise<LiveSeat> {
  let seat = withSeatGiven(before, news);
  const { me, signers } = seat;
  const between = (by: Color): Heard[] =>
    news.packets.filter(
      ({ signer, to }) => signer === signers[by] && to && to === signers[other(by)],
    );
  const theirs = between(other(me));
  const packets = [...between(me), ...theirs];
  for (let next; (next = await withNextEntry(seat, packets));) seat = next;
  if (packets.some((packet) => isForked(seat, packet))) seat = { ...seat, isForked: true };

  const [newest] = theirs.sort((a, b) => b.sent - a.sent);
  if (newest && newest.sent > (seat.peer?.sent ?? -1)) {
    const timing = { ...seat.timing, lag: Math.min(seat.timing.lag, news.now - newest.sent) };
    const { sent, has, isByHand } = newest;
    seat = { ...seat, peer: { sent, has, isByHand }, timing };
  }
  // Only a restored seat takes the opponent's word for it, or they could stop any player from moving.
  const isBehind = (seat.isRestored ? packets : between(me)).some(
    ({ has }) => has[me] > seat.logs[me].length,
  );
  if (isBehind || (seat.isRestored && !news.isInformed)) seat = { ...seat, isRestored: true };
  else if (seat.isRestored) seat = { ...seat, isRestored: undefined };

  const absence = seat.peer?.isByHand ? undefined : news.absence;
  return { ...seat, timing: timingFor(seat, standingOf(seat), news.now, absence) };
}

function withAct(seat: LiveSeat, given: Act, now: number): LiveSeat {
  const entry = { act: v.parse(actShape, given), seen: seat.logs[other(seat.me)].length };
  const next = withEntry(seat, seat.me, { ...entry, tag: tagOf(seat, entry) });
  return { ...next, timing: timingFor(next, standingOf(next), now, undefined) };
}

function commitment(seat: LiveSeat, squares: Square[]): Act {
  const game = { id: seat.id, start: seat.terms.start };
  return { type: "commit", hashes: commitmentsTo(game, seat.me, markingWith(seat, squares)) };
}

export function timeLeftNow(
  { seat, standing }: State,
  color: Color,
  now: number,
  absence: Absence,
): number {
  return timeLeft(seat, standing, color, turnTime(seat, standing, now, absence));
}

/** What the page owes without asking the player. */
function dutyOf(state: State, { now, absence }: News): Act | undefined {
  const { seat, standing, position, outcome } = state;
  const { me, terms } = seat;
  const { end, turn } = standing;
  if (!seat.signers[other(me)] || outcome?.reason === "aborted") return undefined;
  if (!outcome && needsMarks(terms, standing, me) && armyOf(terms, me).length === 0)
    return commitment(seat, []);
  const marking = ownMarking(seat, standing);
  if (marking && !standing.markings[me]) {
    const { awaited } = position;
    if (awaited && turn === me) return { type: "open", target: openingOf(marking, awaited) };
    // A mate that hangs on a mark is known only to its victim.
    const isStuck = turn === me && !isMarking(terms, standing) && !choicesFor(position, marking)[0];
    if (outcome || isStuck) return { type: "reveal", ...marking };
  }
  const left = timeLeftNow(state, me, now, absence);
  if (!outcome) return left <= 0 ? { type: "flag" } : undefined;
  if (end?.type !== "time" || end.loser !== me || end.answer) return undefined;
  return { type: left <= (turn === me ? ALLOWANCE_MS : 0) ? "flag" : "dispute" };
}

/** Undefined if the game has moved on from what the player saw. Throws a Refusal. */
function actFor(wish: Wish, state: State, { now, absence }: News): Act | undefined {
  const { seat, standing, position, outcome } = state;
  const { me, terms } = seat;
  if (wish.type === "say" || wish.type === "offer") {
    if (roomIn(seat.logs[me]) <= ROOM_FOR_DUTIES)
      throw new Refusal(t`this game has no room for more messages and offers`);
    if (wish.type === "say") return { ...wish, at: now };
    return (wish.offer === "rematch") === Boolean(outcome) ? wish : undefined;
  }
  if (outcome) return undefined;
  switch (wish.type) {
    case "mark":
      return needsMarks(terms, standing, me) ? commitment(seat, wish.squares) : undefined;
    case "move": {
      const marking = ownMarking(seat, standing);
      const choice = choicesFor(position, marking).find(({ move }) => move === wish.move);
      const isDue = standing.turn === me && standing.moves.length === wish.ply;
      if (!choice || !isDue || isMarking(terms, standing)) return undefined;
      const opens = marking && choice.attackerMarked !== undefined;
      const attacker = opens ? openingOf(marking, choice.piece) : undefined;
      const took = Math.round(turnTime(seat, standing, now, absence));
      return { type: "move", move: wish.move, attacker, took, at: now };
    }
    case "claim":
      return timeLeftNow(state, other(me), now, absence) <= -ALLOWANCE_MS ? wish : undefined;
    default:
      return wish;
  }
}

async function withDuties(seat: LiveSeat, news: News): Promise<State> {
  const state = await stateOf(seat);
  const duty = dutyOf(state, news);
  return duty ? withDuties(withAct(seat, duty, news.now), news) : state;
}

function stageOf({ seat, standing, outcome }: State): LiveSeat["summary"]["stage"] {
  if (seat.isTaken) return "taken";
  if (outcome) return "over";
  if (!seat.signers[other(seat.me)]) return "inviting";
  if (needsMarks(seat.terms, standing, seat.me)) return "marking";
  return standing.turn === seat.me && !isMarking(seat.terms, standing) ? "moving" : "waiting";
}

/** `sends` is whether the opponent is owed a packet. Throws a Refusal of the wish. */
export async function advance(before: LiveSeat, news: News): Promise<State & { sends: boolean }> {
  const { wish, now, absence } = news;
  const { me } = before;
  const heard = await withPackets(before, news);
  const mayAct = !heard.isRestored && !heard.isTaken;
  if (wish && !mayAct) throw new Refusal(t`this browser has not yet caught up with the game`);
  let state = await (mayAct && (news.isSettled || wish) ? withDuties(heard, news) : stateOf(heard));
  const act = wish && actFor(wish, state, news);
  if (act) state = await withDuties(withAct(state.seat, act, now), news);

  const { timing } = state.seat;
  const stopped = timing.began + turnTime(state.seat, state.standing, now, absence);
  const hasGrown = !isSame(lengthsOf(before), lengthsOf(state.seat));
  const seat: LiveSeat = {
    ...state.seat,
    timing: { ...timing, stopped: state.outcome && stopped },
    summary: { stage: stageOf(state), result: state.outcome?.result ?? "*" },
    updated: hasGrown ? now : before.updated,
  };
  // Only news is answered, so two pages that cannot agree do not go on saying so.
  const isNews = hasGrown || !isSame(before.peer?.has, seat.peer?.has);
  const isSeated = before.signers[other(me)] !== seat.signers[other(me)];
  const isAnswered = seat.peer !== before.peer || seat.logs[me].length > heard.logs[me].length;
  return { ...state, seat, sends: isSeated || (isNews && isAnswered && !isInStep(seat)) };
}
