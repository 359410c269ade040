// Checks a turn and adds it to a game. The rules are the study routes', which are asked only what a
// spectator may know: a side's marks go into a request once that side has opened them all.
import { ask } from "../api/client";
import { explore, isAttempt, withoutSuffix, type Explored, type Place } from "../api/study";
import type { Color, Piece, Position, Square, Variant, Verdict } from "../api/types";
import { capital, markText } from "../shared/words";
import { traitsOf } from "../variants/traits";
import { armyOf, commitmentsTo, hashOf, openingOf } from "./commitments";
import {
  commitmentsOf,
  Foul,
  markingOf,
  nextAuthor,
  Refusal,
  type Marking,
  type Opening,
  type Transcript,
  type Turn,
} from "./transcript";

export type Ending = Pick<Position, "result" | "reason" | "ending">;

/** A transcript that has been checked, and what follows from it. */
export interface Progress extends Transcript {
  /** With their status suffixes. */
  moves: string[];
  /** The last attempt's target, until its owner opens it. Till then its letter in `moves` is a stand-in. */
  unopened?: Square;
  ending?: Ending;
}

export const hasMarks = ({ variant }: { variant: Variant }): boolean => traitsOf(variant).hasMarks;
export const hasDraws = ({ variant }: { variant: Variant }): boolean => traitsOf(variant).hasDraws;

const letterOf = (marked?: boolean): string => (marked ? "m" : "u");
const BROKEN_QUOTA = /^(White|Black)'s statuses break the quota/;

function insist(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Refusal(`this link ${fault}`);
}

export function publicPlace({ variant }: Transcript, moves: string[]): Place {
  return { variant, fen: "", moves, viewer: "spectator", keepSecrets: true };
}

export function publicPosition(game: Progress, moves = game.moves): Promise<Explored> {
  return explore(publicPlace(game, moves));
}

async function objectionTo(place: Place): Promise<string> {
  return (await ask<Verdict>("/study/check", undefined, place)).objection ?? "";
}

function endingIn({ result, reason, ending }: Position): Ending | undefined {
  return result === "*" ? undefined : { result, reason, ending };
}

export function concessionBy(color: Color, concedes: Turn["concedes"]): Ending {
  if (concedes === "draw")
    return { result: "1/2-1/2", reason: "agreement", ending: "The players agreed to a draw" };
  const result = color === "white" ? "0-1" : "1-0";
  return { result, reason: "resignation", ending: `${capital(color)} resigned` };
}

/** Nothing is left to send or to receive. */
export function isFinished(game: Progress): boolean {
  const isOpen = markingOf(game, "white") && markingOf(game, "black");
  return game.ending !== undefined && (!hasMarks(game) || Boolean(isOpen));
}

/** Gives the status that the opening proves. */
function statusBy(game: Transcript, color: Color, piece: Square, opening?: Opening): boolean {
  const name = `${capital(color)}'s piece from ${piece}`;
  insist(opening, `does not open ${name}`);
  const committed = commitmentsOf(game, color)[armyOf(color).indexOf(piece)];
  if (hashOf(game.id, piece, opening) === committed) return opening.marked;
  throw new Foul(
    `false opening: the link calls ${name} ${markText(opening.marked)}, which does not match the hash sent before the game`,
  );
}

/** The start, with the marks of whoever has opened them all. Throws a Foul if those are false. */
export async function openedStart(game: Transcript): Promise<string> {
  const start = await explore(publicPlace(game, []));
  if (!hasMarks(game)) return start.fen;
  const letters = start.pieces.map(({ id, color, revealed }) => {
    const marking = markingOf(game, color);
    if (revealed) return "M";
    return marking ? letterOf(statusBy(game, color, id, openingOf(marking, id))) : "?";
  });
  return start.fen.replace(/\S+$/, letters.join(""));
}

export function pieceOn(position: Position, square?: Square): Piece | undefined {
  return position.pieces.find((piece) => piece.square === square);
}

/** The moves that the mover's own marks allow, with their suffixes. */
export function choicesFor(position: Explored, marking?: Marking): Explored["choices"] {
  return position.choices.filter(({ move }) => {
    const [stated, mover] = [move.split(":")[1], pieceOn(position, move.slice(0, 2))];
    if (!stated || !mover || mover.revealed) return true;
    return stated.startsWith(letterOf(marking?.marks.includes(mover.id)));
  });
}

/** Puts the target's true status in the last move. */
export function withTargetKnown(moves: string[], marked: boolean): string[] {
  return moves.map((move, ply) =>
    ply === moves.length - 1 ? move.slice(0, -1) + letterOf(marked) : move,
  );
}

async function withTarget(game: Progress, author: Color, opening?: Opening): Promise<Progress> {
  insist(game.unopened || !opening, "opens a piece that no attempt involved");
  if (!game.unopened) return game;
  const moves = withTargetKnown(game.moves, statusBy(game, author, game.unopened, opening));
  // The move was legal with the stand-in, so only the quota can be against it.
  const objection = await objectionTo(publicPlace(game, moves));
  if (objection) throw brokenQuota(objection);
  const ending = endingIn(await publicPosition(game, moves));
  return { ...game, moves, unopened: undefined, ending };
}

function brokenQuota(objection: string): Foul {
  return new Foul(`broken quota: ${withoutPlace(objection)}`);
}

const withoutPlace = (objection: string): string => objection.replace(/^move \d+, \S+: /, "");

async function whyRefused(game: Progress, author: Color, ways: string[]): Promise<Refusal> {
  const objections = await Promise.all(
    ways.map(async (way) =>
      withoutPlace(await objectionTo(publicPlace(game, [...game.moves, way]))),
    ),
  );
  const broken = objections.find((text) => BROKEN_QUOTA.exec(text)?.[1] === capital(author));
  if (broken) return brokenQuota(broken);
  const move = withoutSuffix(ways[0] ?? "");
  return new Refusal(`this link holds an illegal move, ${move}: ${objections[0] || "misspelt"}`);
}

/**
 * The position after each spelling of a move's squares. All are asked for, so that a server learns
 * no status from a move that is never sent.
 */
export async function positionsAfter(game: Progress, move: string): Promise<Map<string, Explored>> {
  const ways = (await publicPosition(game)).choices
    .filter((choice) => choice.move.startsWith(move.slice(0, 4)))
    .map(async ({ move: way }) => [way, await publicPosition(game, [...game.moves, way])] as const);
  return new Map(await Promise.all(ways));
}

async function withMove(
  game: Progress,
  author: Color,
  move: string,
  attacker?: Opening,
): Promise<Progress> {
  const before = await publicPosition(game);
  const mover = before.pieces.find(
    ({ square, color }) => move.startsWith(square) && color === author,
  );
  const choice = before.choices.find((each) => withoutSuffix(each.move) === move);
  if (!mover || !(choice || attacker)) throw await whyRefused(game, author, [move]);
  const mustOpen = hasMarks(game) && !mover.revealed && (!choice || isAttempt(choice));
  insist(mustOpen || !attacker, "opens a piece that no attempt involved");
  const stated = mustOpen
    ? `${move}:${letterOf(statusBy(game, author, mover.id, attacker))}`
    : move;
  const outcomes = [...(await positionsAfter(game, move))].filter(
    ([way]) => withoutSuffix(way) === move && way.startsWith(stated),
  );
  if (!outcomes[0]) throw await whyRefused(game, author, [`${stated}m`, `${stated}u`]);
  const [way, after] = outcomes[0];
  const target = pieceOn(before, after.lastMove?.attempt?.target);
  return {
    ...game,
    moves: [...game.moves, way],
    unopened: target?.revealed ? undefined : target?.id,
    ending: outcomes.every(([, outcome]) => endingIn(outcome)) ? endingIn(after) : undefined,
  };
}

/** Whether a turn by this side is one for moving. In Feint Chess both sides commit first. */
async function isToMove(game: Progress, author: Color): Promise<boolean> {
  if (game.ending || (hasMarks(game) && game.turns.length < 2)) return false;
  return (await publicPosition(game)).turn === author;
}

/** All of a turn but its marking. */
async function withPlay(before: Progress, turn: Turn): Promise<Progress> {
  const author = nextAuthor(before);
  insist(!isFinished(before), "goes on after the end of the game");
  const commits = hasMarks(before) && before.turns.length < 2;
  insist(Boolean(turn.commitments) === commits, "does not commit to the marks when it should");
  insist(turn.move || !turn.attacker, "opens a piece that no attempt involved");
  const added = { ...before, turns: [...before.turns, turn], offersDraw: false };
  const game = await withTarget(added, author, turn.target);
  if (!turn.move && !turn.concedes) return game;
  insist(!game.ending, "goes on after the end of the game");
  insist(await isToMove(game, author), "moves out of turn");
  if (turn.move) return withMove(game, author, turn.move, turn.attacker);
  insist(turn.concedes === "resign" || before.offersDraw, "accepts a draw that was not offered");
  return { ...game, ending: concessionBy(author, turn.concedes) };
}

/** Replays the game with the marks that are open, which proves the quota, and a mate or stalemate. */
async function withMarksOpened(game: Progress): Promise<Progress> {
  const start = { ...publicPlace(game, []), fen: await openedStart(game) };
  const objection = await objectionTo(start);
  if (objection) throw brokenQuota(objection);
  // A stand-in status proves nothing.
  if (game.unopened) return game;
  const last = await explore({ ...start, moves: game.moves });
  return { ...game, ending: endingIn(last) ?? game.ending };
}

async function withSentTurn(before: Progress, turn: Turn, offersDraw: boolean): Promise<Progress> {
  const author = nextAuthor(before);
  let game = await withPlay(before, turn);
  insist(hasMarks(game) || !turn.marking, "opens marks in a game that has none");
  if (turn.marking) game = await withMarksOpened(game);
  insist(game.ending || !turn.marking, "opens all the marks though the game is not over");
  insist(
    !game.ending || !hasMarks(game) || turn.marking,
    "ends the game without opening the marks",
  );
  insist(turn.move || !(await isToMove(game, author)), "holds no move");
  const mayOffer = hasDraws(game) && turn.move && !game.ending;
  insist(mayOffer || !offersDraw, "offers a draw where there can be none");
  return { ...game, offersDraw };
}

/** Adds the turns that a link has beyond this game. Throws a Refusal. */
export async function withTurnsOf(before: Progress, link: Transcript): Promise<Progress> {
  let game = before;
  const added = link.turns.slice(before.turns.length);
  for (const [index, turn] of added.entries()) {
    const reply = added[index + 1];
    // An earlier offer shows only by being accepted.
    game = await withSentTurn(game, turn, reply ? reply.concedes === "draw" : link.offersDraw);
  }
  return game;
}

/** Adds a turn of one's own, with the commitments and openings that are due. */
export async function withMyTurn(
  before: Progress,
  marking: Marking | undefined,
  action: Pick<Turn, "move" | "concedes">,
): Promise<Progress> {
  if (!marking) return withPlay(before, action);
  const me = nextAuthor(before);
  const turn: Turn = { ...action };
  if (before.turns.length < 2) turn.commitments = commitmentsTo(before.id, me, marking);
  if (before.unopened) turn.target = openingOf(marking, before.unopened);
  const position = await publicPosition(before);
  const choice = position.choices.find(({ move }) => withoutSuffix(move) === action.move);
  const attacker = choice && isAttempt(choice) && pieceOn(position, choice.move.slice(0, 2));
  if (attacker && !attacker.revealed) turn.attacker = openingOf(marking, attacker.id);
  const game = await withPlay(before, turn);
  const isStuck = !action.move && choicesFor(position, marking).length === 0;
  if (!game.ending && !isStuck) return game;
  const opened = { ...game, turns: [...before.turns, { ...turn, marking }] };
  // A move may yet be withdrawn, and its marks must then have stayed here.
  return action.move ? opened : withMarksOpened(opened);
}

/** Whether the next turn is one in which its author has nothing to choose. */
export async function isForced(game: Progress, marking?: Marking): Promise<boolean> {
  const position = await publicPosition(game);
  if (game.ending || position.result !== "*" || position.turn !== nextAuthor(game)) return true;
  return (hasMarks(game) && game.turns.length === 0) || choicesFor(position, marking).length === 0;
}
