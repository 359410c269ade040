// What two logs come to. Both pages work it out alike, in whatever order the entries reached them.
import type { ByColor, Color, Offer, Schemas } from "../../../platform/api/types";
import { other } from "../../../platform/words";
import type { OpenedMove } from "../publicRecord";
import { hasDraws, hasMarks } from "../referee";
import type { Marking } from "../transcript";
import type { Act, Entry, LiveSeat, LiveTerms } from "./types";

/** Where an entry is. */
interface Place {
  by: Color;
  index: number;
}

export interface Played extends Place {
  opened: OpenedMove;
  took: number;
  at: number;
}

export interface Standing {
  hashes: Partial<ByColor<string[]>>;
  markings: Partial<ByColor<Marking>>;
  moves: Played[];
  turn: Color;
  /** The move or takeback with which this turn began. */
  began?: Place;
  /** One that has been withdrawn stays, with the index of its withdrawal. */
  offers: Partial<Record<Offer, { by: Color; signer?: string; withdrawn?: number }>>;
  declined?: { offer: Offer; by: Color };
  /** How the players ended the game. An ending on the board, which the referee knows, comes before it. */
  end?:
    | { type: "abort" | "draw" }
    | { type: "resign"; loser: Color }
    | { type: "time"; loser: Color; wasDrawOffered: boolean; answer?: "flag" | "dispute" };
  /** The signers of the rematch, by their colours in this game. */
  rematch?: Partial<ByColor<string>>;
  chat: Schemas["ChatMessage"][];
}

/** The clocks run, and a draw takes the place of aborting, once both sides have moved. */
export const UNTIMED_PLIES = 2;

export const haveBothMoved = ({ moves }: Standing): boolean => moves.length >= UNTIMED_PLIES;

export function needsMarks(terms: LiveTerms, { hashes }: Standing, color: Color): boolean {
  return hasMarks(terms) && !hashes[color];
}

export function isMarking(terms: LiveTerms, standing: Standing): boolean {
  return needsMarks(terms, standing, "white") || needsMarks(terms, standing, "black");
}

export function offerer({ offers }: Standing, offer: Offer): Color | null {
  const made = offers[offer];
  return made && made.withdrawn === undefined ? made.by : null;
}

const pliesToTakeBack = ({ turn }: Standing, asker: Color): number => (turn === asker ? 2 : 1);

/** Only the referee knows whether the game is over, so each page checks that for a rematch. */
export function mayOffer(terms: LiveTerms, standing: Standing, offer: Offer, by: Color): boolean {
  if (offer === "rematch") return !standing.rematch;
  if (standing.end) return false;
  if (offer === "draw") return hasDraws(terms) && haveBothMoved(standing);
  const plies = pliesToTakeBack(standing, by);
  const isUnopened = ({ opened }: Played): boolean =>
    (opened.attackerMarked ?? opened.targetMarked) === undefined;
  return plies <= standing.moves.length && standing.moves.slice(-plies).every(isUnopened);
}

type OfferAct = Extract<Act, { type: "offer" }>;

function applyOffer(
  terms: LiveTerms,
  standing: Standing,
  { offer, agree, signer }: OfferAct,
  { by, index }: Place,
  seen: number,
): void {
  const { offers, began } = standing;
  const made = offers[offer];
  if (!agree) {
    if (made?.by === by) made.withdrawn ??= index;
    else if (offerer(standing, offer)) standing.declined = { offer, by };
    if (made?.by !== by) offers[offer] = undefined;
    return;
  }
  // It was about a position that the opponent had already left.
  if (offer === "takeback" && began && began.by !== by && seen <= began.index) return;
  if (offer === "rematch" && !signer) return;
  // Whoever agrees to a draw opens their marks at once, so a withdrawal that they had not seen is too late.
  const isAnswer = made && made.by !== by && seen <= (made.withdrawn ?? Infinity);
  if (!mayOffer(terms, standing, offer, isAnswer ? made.by : by)) return;
  standing.declined = undefined;
  offers[offer] = isAnswer ? undefined : { by, signer };
  if (!isAnswer) return;
  if (offer === "draw") standing.end = { type: "draw" };
  if (offer === "rematch") standing.rematch = { [by]: signer, [made.by]: made.signer };
  if (offer !== "takeback") return;
  standing.moves.splice(-pliesToTakeBack(standing, made.by));
  Object.assign(standing, { turn: made.by, began: { by, index } });
}

/** What no longer applies, since it crossed something of the opponent's, changes nothing. */
function apply(terms: LiveTerms, standing: Standing, { act, seen }: Entry, place: Place): void {
  const { by } = place;
  const { end, offers } = standing;
  const last = standing.moves.at(-1);
  switch (act.type) {
    case "commit":
      standing.hashes[by] ??= act.hashes;
      break;
    case "move": {
      if (end || standing.turn !== by || isMarking(terms, standing)) break;
      const opened = { move: act.move, attackerMarked: act.attacker?.marked };
      standing.moves.push({ ...place, opened, took: act.took, at: act.at });
      Object.assign(standing, { turn: other(by), began: place });
      if (standing.declined?.by !== by) standing.declined = undefined;
      offers.takeback = undefined;
      if (offers.draw?.by !== by) offers.draw = undefined;
      break;
    }
    case "open":
      if (last?.by === other(by)) last.opened.targetMarked ??= act.target.marked;
      break;
    case "reveal":
      standing.markings[by] ??= { marks: act.marks, secret: act.secret };
      standing.end ??= { type: "resign", loser: by };
      break;
    case "resign":
      standing.end ??= { type: "resign", loser: by };
      break;
    case "abort":
      if (!haveBothMoved(standing)) standing.end ??= { type: "abort" };
      break;
    case "flag":
    case "claim":
    case "dispute": {
      const loser = act.type === "claim" ? other(by) : by;
      const wasDrawOffered = offerer(standing, "draw") === other(loser);
      if (terms.clock && act.type !== "dispute")
        standing.end ??= { type: "time", loser, wasDrawOffered };
      if (act.type !== "claim" && standing.end?.type === "time" && standing.end.loser === by)
        standing.end.answer ??= act.type;
      break;
    }
    case "offer":
      applyOffer(terms, standing, act, place, seen);
      break;
    case "say":
      standing.chat.push({ id: by + place.index, color: by, text: act.text, sent: act.at });
  }
}

/**
 * An entry follows all that its author had seen. Of two that crossed, that of the side to move comes
 * first, so a move is never undone by something that its author had not seen.
 */
export function standingOf({ terms, logs }: Pick<LiveSeat, "terms" | "logs">): Standing {
  const turn = terms.start?.fen.split(" ")[1] === "b" ? "black" : "white";
  const standing: Standing = { hashes: {}, markings: {}, moves: [], turn, offers: {}, chat: [] };
  const done = { white: 0, black: 0 };
  const isReady = (by: Color): boolean => (logs[by][done[by]]?.seen ?? Infinity) <= done[other(by)];
  for (;;) {
    const by = [standing.turn, other(standing.turn)].find(isReady);
    const entry = by && logs[by][done[by]];
    if (!entry) return standing;
    apply(terms, standing, entry, { by, index: done[by]++ });
  }
}
