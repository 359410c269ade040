// A transcript as the code in a link. docs/formats.md gives the format, which is a promise to users.
import type { Square, Variant } from "../../platform/api/types";
import { BitReader, bitsOf, BLOCK_LETTERS, fromBase62, hexBits, spell, toBase62 } from "./bits";
import { armyOf, digest, DIGITS } from "./commitments";
import {
  authorOf,
  Refusal,
  type Opening,
  type Start,
  type Transcript,
  type Turn,
} from "./transcript";

const MARKER = "TLINK";
/** The version. A game from the usual start keeps the first, which every copy of the app reads. */
const [USUAL_START, OWN_START] = ["1", "2"];
const [LENGTH_LETTERS, CHECK_LETTERS] = [2, 6];
const FACINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const PROMOTIONS = "nbrq";
const ACTIONS = [undefined, "move", "resign", "draw"] as const;
const FILES = "abcdefgh";
const LONGEST_TEXT = 200_000;
/** At each end of a text: a reply stands above or below all that it quotes. */
const MOST_CANDIDATES = 10;

function squareBits(square: Square): string {
  return bitsOf(Number(square[1]) - 1, 3) + bitsOf(FILES.indexOf(square.charAt(0)), 3);
}

function readSquare(bits: BitReader): Square {
  const rank = bits.number(3) + 1;
  return FILES.charAt(bits.number(3)) + rank;
}

const promotionIn = (move = ""): string => (move.includes("=") ? "" : move.slice(4));

function moveBits(move: string): string {
  const from = squareBits(move.slice(0, 2));
  if (move.includes("=")) return from + from + bitsOf(FACINGS.indexOf(move.slice(3)), 3);
  const promotion = promotionIn(move);
  return (
    from + squareBits(move.slice(2, 4)) + (promotion && bitsOf(PROMOTIONS.indexOf(promotion), 2))
  );
}

function readMove(bits: BitReader, promotes: boolean): string {
  const [from, to] = [readSquare(bits), readSquare(bits)];
  if (from === to) return `${from}=${FACINGS[bits.number(3)]}`;
  return from + to + (promotes ? PROMOTIONS.charAt(bits.number(2)) : "");
}

function openingBits(opening?: Opening): string {
  return opening ? bitsOf(opening.marked) + hexBits(opening.salt) : "";
}

function readOpening(bits: BitReader): Opening {
  return { marked: bits.flag(), salt: bits.hex(DIGITS.salt) };
}

function listBits(items: string[], width: number): string {
  return bitsOf(items.length, width) + items.join("");
}

function readList<Item>(bits: BitReader, width: number, read: (index: number) => Item): Item[] {
  return Array.from({ length: bits.number(width) }, (_, index) => read(index));
}

function textBits(text: string, width: number): string {
  return listBits(
    Array.from(text, (letter) => bitsOf(letter.charCodeAt(0), 7)),
    width,
  );
}

function readText(bits: BitReader, width: number): string {
  return String.fromCharCode(...readList(bits, width, () => bits.number(7)));
}

function startBits({ fen, armies: { white, black } }: Start): string {
  return (
    textBits(fen, 10) + [white, black].map((army) => listBits(army.map(squareBits), 6)).join("")
  );
}

function readStart(bits: BitReader): Start {
  const army = (): Square[] => readList(bits, 6, () => readSquare(bits));
  return { fen: readText(bits, 10), armies: { white: army(), black: army() } };
}

const armyIn = (game: Transcript, turn: number): Square[] => armyOf(game, authorOf(game, turn));

function turnBits(turn: Turn, army: Square[]): string {
  const { commitments, target, move, attacker, concedes, marking } = turn;
  const flags = [commitments, target, promotionIn(move), attacker, marking].map(Boolean);
  if (move && !flags.includes(true)) return `0${moveBits(move)}`;
  return [
    "1",
    bitsOf(ACTIONS.indexOf(move ? "move" : concedes), 2),
    ...flags.map((flag) => bitsOf(flag)),
    ...(commitments ?? []).map(hexBits),
    openingBits(target),
    move ? moveBits(move) : "",
    openingBits(attacker),
    ...(marking ? army.map((piece) => bitsOf(marking.marks.includes(piece))) : []),
    marking ? hexBits(marking.secret) : "",
  ].join("");
}

/** The first turn that both have and that differs, or -1. */
export function firstDifference(one: Transcript, other: Transcript): number {
  return one.turns.findIndex((turn, index) => {
    const army = armyIn(one, index);
    return turnBits(turn, army) !== turnBits(other.turns[index] ?? turn, army);
  });
}

function readTurn(bits: BitReader, army: Square[]): Turn {
  if (!bits.flag()) return { move: readMove(bits, false) };
  const action = ACTIONS[bits.number(2)];
  const [commits, opensTarget, promotes = false, opensAttacker, opensAll] = Array.from(
    { length: 5 },
    () => bits.flag(),
  );
  const turn: Turn = {};
  if (commits) turn.commitments = army.map(() => bits.hex(DIGITS.hash));
  if (opensTarget) turn.target = readOpening(bits);
  if (action === "move") turn.move = readMove(bits, promotes);
  else if (action) turn.concedes = action;
  if (opensAttacker) turn.attacker = readOpening(bits);
  if (opensAll) {
    const marks = army.filter(() => bits.flag());
    turn.marking = { marks, secret: bits.hex(DIGITS.secret) };
  }
  return turn;
}

function bodyOf(game: Transcript): string {
  return spell(
    [
      hexBits(game.id),
      textBits(game.variant, 5),
      bitsOf(game.host === "black"),
      bitsOf(game.offersDraw),
      game.start ? startBits(game.start) : "",
      listBits(
        game.turns.map((turn, index) => turnBits(turn, armyIn(game, index))),
        15,
      ),
    ].join(""),
  );
}

function readBody(body: string, version: string): Transcript {
  const bits = new BitReader(body);
  const game: Transcript = {
    id: bits.hex(DIGITS.id),
    variant: readText(bits, 5) as Variant,
    host: bits.flag() ? "black" : "white",
    offersDraw: bits.flag(),
    turns: [],
  };
  if (version === OWN_START) game.start = readStart(bits);
  game.turns = readList(bits, 15, (index) => readTurn(bits, armyIn(game, index)));
  return game;
}

function checkOf(body: string): string {
  return toBase62(BigInt(`0x${digest("check", body)}`), CHECK_LETTERS);
}

export function encode(game: Transcript): string {
  const body = bodyOf(game);
  const blocks = toBase62(BigInt(body.length / BLOCK_LETTERS), LENGTH_LETTERS);
  return MARKER + (game.start ? OWN_START : USUAL_START) + blocks + checkOf(body) + body;
}

/** `rest` follows the marker, and may run on into other words. */
function readCode(rest: string): Transcript | Refusal {
  const version = rest.charAt(0) || USUAL_START;
  if (version !== USUAL_START && version !== OWN_START)
    return new Refusal("this link was made by a newer Toothless, or altered. Update this copy");
  const checkAt = version.length + LENGTH_LETTERS;
  const bodyAt = checkAt + CHECK_LETTERS;
  const end = bodyAt + BLOCK_LETTERS * Number(fromBase62(rest.slice(version.length, checkAt)));
  const body = rest.slice(bodyAt, end);
  const isSound = checkOf(body) === rest.slice(checkAt, bodyAt);
  if (rest.length < end && !isSound)
    return new Refusal("this link is cut short. Copy the whole message, or ask for it again");
  const game = isSound && rest.length >= end && readBody(body, version);
  // A game has one spelling, so nothing can hide in spare bits.
  if (game && game.turns.length > 0 && bodyOf(game) === body) return game;
  return new Refusal("this link has been altered, or has lost a part. Ask for it again");
}

/** The sound links in a text, in order, and why the last of any others is not one. */
function readCodes(text: string): { links: Transcript[]; refusal?: Refusal } {
  // Mail and messengers wrap, hyphenate and quote long lines.
  const joined = text.replace(/[\s\p{Cf}>-]/gu, "");
  const starts = [...joined.matchAll(new RegExp(MARKER, "g"))].map(({ index }) => index);
  starts.splice(MOST_CANDIDATES, starts.length - 2 * MOST_CANDIDATES);
  const links: Transcript[] = [];
  let refusal: Refusal | undefined;
  let end = 0;
  for (const start of starts) {
    // A code may happen to hold the marker.
    if (start < end) continue;
    const reading = readCode(/^[A-Za-z0-9]*/.exec(joined.slice(start + MARKER.length))?.[0] ?? "");
    if (reading instanceof Refusal) refusal = reading;
    else {
      links.push(reading);
      end = start + encode(reading).length;
    }
  }
  return { links, refusal };
}

/** Of the last one's game. */
function furthest(links: Transcript[]): Transcript | undefined {
  const ofGame = links.filter(({ id }) => id === links.at(-1)?.id);
  return ofGame.sort((a, b) => a.turns.length - b.turns.length).at(-1);
}

/**
 * Reads the link in any text. Of several, it is the furthest of those that bring news. With none
 * such, a damaged one may be the news, and is refused. Throws a Refusal.
 */
export function decode(
  text: string,
  isNews: (link: Transcript) => boolean = () => false,
): Transcript {
  if (text.length > LONGEST_TEXT) throw new Refusal("that is too much text. Paste only the link");
  const { links, refusal } = readCodes(text);
  const link = furthest(links.filter(isNews)) ?? refusal ?? furthest(links);
  if (link && !(link instanceof Refusal)) return link;
  throw link ?? new Refusal(`that holds no game link: a link has ${MARKER} in it`);
}
