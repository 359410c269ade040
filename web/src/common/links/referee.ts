// Checks a turn and adds it to a game: its hashes, and that it opens what is due and nothing else.
// The rules are the referee's, in publicRecord.ts.
import { t } from "@lingui/macro";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Position, Square, Variant } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { capital, COLORS } from "../../platform/words";
import { armyOf, commitmentsTo, hashOf, openingOf, type Sealed } from "./commitments";
import {
  openedMoves,
  positionAfterLast,
  publicPosition,
  ruledPosition,
  type Choice,
  type PublicPosition,
} from "./publicRecord";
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
  /** The last attempt's target, until its owner opens it. */
  unopened?: Square;
  ending?: Ending;
}

export const hasMarks = ({ variant }: { variant: Variant }): boolean => traitsOf(variant).hasMarks;
export const hasDraws = ({ variant }: { variant: Variant }): boolean => traitsOf(variant).hasDraws;

const NEEDLESS_OPENING = t`this link opens a piece that no attempt involved`;
const AFTER_THE_END = t`this link goes on after the end of the game`;

function insist(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Refusal(fault);
}

function endingIn({ result, reason, ending }: Position): Ending | undefined {
  return result === "*" ? undefined : { result, reason, ending };
}

/* eslint-disable toothless/bare-strings -- it is stored, and goes into PGN */
export function concessionBy(color: Color, concedes: Turn["concedes"]): Ending {
  if (concedes === "draw")
    return { result: "1/2-1/2", reason: "agreement", ending: "The players agreed to a draw" };
  const result = color === "white" ? "0-1" : "1-0";
  return { result, reason: "resignation", ending: `${capital(color)} resigned` };
}
/* eslint-enable toothless/bare-strings */

/** Nothing is left to send or to receive. */
export function isFinished(game: Progress): boolean {
  const isOpen = markingOf(game, "white") && markingOf(game, "black");
  return game.ending !== undefined && (!hasMarks(game) || Boolean(isOpen));
}

/** Against its owner's hashes. Throws a Refusal. */
export function checkOpening(
  game: Sealed,
  hashes: string[],
  color: Color,
  piece: Square,
  opening?: Opening,
): void {
  const side = colorName(color);
  insist(opening, t`this link does not open ${side}’s piece from ${piece}`);
  if (hashOf(game.id, piece, opening) === hashes[armyOf(game, color).indexOf(piece)]) return;
  throw new Foul(
    opening.marked
      ? t`false opening: ${side}’s piece from ${piece} is called marked, which does not match the hash sent before the game`
      : t`false opening: ${side}’s piece from ${piece} is called unmarked, which does not match the hash sent before the game`,
  );
}

/** With the marks of whoever has opened them all. Throws a Foul if those are false. */
export function openedPosition(game: Transcript, ply?: number): Promise<PublicPosition> {
  const marks: Partial<Record<Color, Square[]>> = {};
  for (const color of COLORS) {
    const marking = markingOf(game, color);
    if (!marking) continue;
    for (const piece of armyOf(game, color))
      checkOpening(game, commitmentsOf(game, color), color, piece, openingOf(marking, piece));
    marks[color] = marking.marks;
  }
  const isAnyOpen = Object.keys(marks).length > 0;
  return ruledPosition(game, openedMoves(game).slice(0, ply), isAnyOpen ? marks : undefined);
}

/** The game as it is for the author of the next turn, who has to open any target in it. */
export function withOwnTarget(game: Progress, marking?: Marking): Transcript {
  if (!game.unopened || !marking) return game;
  return { ...game, turns: [...game.turns, { target: openingOf(marking, game.unopened) }] };
}

/** The moves that the mover's own marks allow. */
export function choicesFor({ choices }: PublicPosition, marking?: Marking): Choice[] {
  return choices.filter(
    ({ piece, attackerMarked }) =>
      attackerMarked === undefined || attackerMarked === marking?.marks.includes(piece),
  );
}

/** Whether the author of the last turn had the move in it. In Feint Chess both sides commit first. */
function isToMove(game: Progress, author: Color, { turn }: Position): boolean {
  return !game.ending && turn === author && !(hasMarks(game) && game.turns.length < 2);
}

async function withMove(
  game: Progress,
  author: Color,
  before: PublicPosition,
  { move, attacker }: Turn,
): Promise<Progress> {
  const choice = before.choices.find((each) => each.move === move);
  const mustOpen = choice?.attackerMarked !== undefined;
  insist(mustOpen || !choice || !attacker, NEEDLESS_OPENING);
  if (choice && mustOpen)
    checkOpening(game, commitmentsOf(game, author), author, choice.piece, attacker);
  const after = await positionAfterLast(game);
  return { ...game, unopened: after.awaited, ending: endingIn(after) };
}

/** All of a turn but its marking. */
async function withPlay(before: Progress, turn: Turn): Promise<Progress> {
  const author = nextAuthor(before);
  insist(!isFinished(before), AFTER_THE_END);
  const commits = hasMarks(before) && before.turns.length < 2;
  insist(
    Boolean(turn.commitments) === commits,
    t`this link does not commit to the marks when it should`,
  );
  insist((turn.move || !turn.attacker) && (before.unopened || !turn.target), NEEDLESS_OPENING);
  if (before.unopened)
    checkOpening(before, commitmentsOf(before, author), author, before.unopened, turn.target);
  const position = await publicPosition({
    ...before,
    turns: [...before.turns, { target: turn.target }],
  });
  const game: Progress = {
    ...before,
    turns: [...before.turns, turn],
    offersDraw: false,
    unopened: undefined,
    ending: before.ending ?? endingIn(position),
  };
  if (!turn.move && !turn.concedes) return game;
  insist(!game.ending, AFTER_THE_END);
  insist(isToMove(game, author, position), t`this link moves out of turn`);
  if (turn.move) return withMove(game, author, position, turn);
  insist(
    turn.concedes === "resign" || before.offersDraw,
    t`this link accepts a draw that was not offered`,
  );
  return { ...game, ending: concessionBy(author, turn.concedes) };
}

/** Marks that are open prove the quota, and a mate or stalemate. */
async function withMarksOpened(game: Progress): Promise<Progress> {
  return { ...game, ending: endingIn(await openedPosition(game)) ?? game.ending };
}

async function withSentTurn(before: Progress, turn: Turn, offersDraw: boolean): Promise<Progress> {
  let game = await withPlay(before, turn);
  insist(hasMarks(game) || !turn.marking, t`this link opens marks in a game that has none`);
  if (turn.marking) game = await withMarksOpened(game);
  insist(
    game.ending || !turn.marking,
    t`this link opens all the marks though the game is not over`,
  );
  insist(
    !game.ending || !hasMarks(game) || turn.marking,
    t`this link ends the game without opening the marks`,
  );
  insist(
    turn.move || !isToMove(game, nextAuthor(before), await publicPosition(game)),
    t`this link holds no move`,
  );
  const mayOffer = hasDraws(game) && turn.move && !game.ending;
  insist(mayOffer || !offersDraw, t`this link offers a draw where there can be none`);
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
  if (before.turns.length < 2) turn.commitments = commitmentsTo(before, me, marking);
  if (before.unopened) turn.target = openingOf(marking, before.unopened);
  const position = await publicPosition(withOwnTarget(before, marking));
  const choices = choicesFor(position, marking);
  const choice = choices.find(({ move }) => move === action.move);
  if (choice?.attackerMarked !== undefined) turn.attacker = openingOf(marking, choice.piece);
  const game = await withPlay(before, turn);
  const isStuck = choices.length === 0 && isToMove(game, me, position);
  if (!game.ending && !isStuck) return game;
  const opened = { ...game, turns: [...before.turns, { ...turn, marking }] };
  // A move may yet be withdrawn, and its marks must then have stayed here.
  return action.move ? opened : withMarksOpened(opened);
}

/** Whether the next turn is one in which its author has nothing to choose. */
export async function isForced(game: Progress, marking?: Marking): Promise<boolean> {
  const position = await publicPosition(withOwnTarget(game, marking));
  if (game.ending || position.turn !== nextAuthor(game)) return true;
  return (hasMarks(game) && game.turns.length === 0) || choicesFor(position, marking).length === 0;
}
