// A transcript as the code in a link. docs/formats.md gives the format, which is a promise to users.
import { t } from "@lingui/macro";
import type { Square, Variant } from "../../platform/api/types";
import { BitReader, bitsOf, hexBits, listBits, readList, readText, spell, textBits } from "./bits";
import { altered, codesIn, isLive, MARKER, textOf, VERSIONS, type Code } from "./code";
import { armyOf, DIGITS } from "./commitments";
import {
  authorOf,
  Refusal,
  type Opening,
  type Start,
  type Transcript,
  type Turn,
} from "./transcript";

const FACINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const PROMOTIONS = "nbrq";
const ACTIONS = [undefined, "move", "resign", "draw"] as const;
const FILES = "abcdefgh";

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

export function startBits({ fen, armies: { white, black } }: Start): string {
  return (
    textBits(fen, 10) + [white, black].map((army) => listBits(army.map(squareBits), 6)).join("")
  );
}

export function readStart(bits: BitReader): Start {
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

function readBody({ body, version }: Code): Transcript {
  const bits = new BitReader(body);
  const game: Transcript = {
    id: bits.hex(DIGITS.id),
    variant: readText(bits, 5) as Variant,
    host: bits.flag() ? "black" : "white",
    offersDraw: bits.flag(),
    turns: [],
  };
  if (version === VERSIONS.ownStart) game.start = readStart(bits);
  game.turns = readList(bits, 15, (index) => readTurn(bits, armyIn(game, index)));
  return game;
}

export function encode(game: Transcript): string {
  return textOf({
    version: game.start ? VERSIONS.ownStart : VERSIONS.usualStart,
    body: bodyOf(game),
  });
}

/** The sound links in a text, in order, and why one of any others is not. */
function readLinks(text: string): { links: Transcript[]; refusal?: Refusal } {
  const found = codesIn(text);
  const links: Transcript[] = [];
  let { refusal } = found;
  for (const code of found.codes) {
    const game = isLive(code) ? undefined : readBody(code);
    if (!game) refusal ??= new Refusal(t`this link is from another game`);
    // A game has one spelling, so nothing can hide in spare bits.
    else if (game.turns.length > 0 && bodyOf(game) === code.body) links.push(game);
    else refusal = altered();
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
  const { links, refusal } = readLinks(text);
  const link = furthest(links.filter(isNews)) ?? refusal ?? furthest(links);
  if (link && !(link instanceof Refusal)) return link;
  throw link ?? new Refusal(t`that holds no game link: a link has ${MARKER} in it`);
}
