// Asks the referee about a game by link. It is told only statuses that a turn opens.
import { t } from "@lingui/macro";
import { ask } from "../../platform/api/client";
import { traitsOf } from "../../platform/api/traits";
import type { Schemas, Variant } from "../../platform/api/types";
import { endingText } from "../../platform/messages/endings";
import { refusalText } from "../../platform/messages/refusals";
import { COLORS } from "../../platform/words";
import { Foul, Refusal, type Start, type Transcript } from "./transcript";

export type PublicPosition = Schemas["PublicPosition"];
export type Choice = Schemas["PublicChoice"];
export type OpenedMove = NonNullable<Schemas["PublicRecord"]["moves"]>[number];

const REMEMBERED = 200;
const rulings = new Map<string, Schemas["Ruling"]>();

const askFor = (record: Schemas["PublicRecord"]): Promise<Schemas["Ruling"]> =>
  ask("/study/public", undefined, record);

/** A turn opens its own attacker, and the target of the turn before. */
export function openedMoves({ turns }: Transcript): OpenedMove[] {
  return turns.flatMap(({ move, attacker }, index) =>
    move
      ? { move, attackerMarked: attacker?.marked, targetMarked: turns[index + 1]?.target?.marked }
      : [],
  );
}

export function publicPosition(game: Transcript): Promise<PublicPosition> {
  return ruledPosition(game, openedMoves(game));
}

/** Throws a Refusal. Every move but the last has been checked before, so a fault is in that one. */
export async function ruledPosition(
  game: Pick<Transcript, "variant" | "start">,
  moves: OpenedMove[],
  marks?: Schemas["PublicRecord"]["marks"],
): Promise<PublicPosition> {
  const record = { variant: game.variant, fen: game.start?.fen, moves, marks };
  const key = JSON.stringify(record);
  const ruling = rulings.get(key) ?? (await askFor(record));
  if (rulings.size >= REMEMBERED) rulings.clear();
  rulings.set(key, ruling);
  if (ruling.position) return ruling.position;
  const cause = causeIn(ruling);
  throw ruling.breaksQuota ? new Foul(t`broken quota: ${cause}`) : illegal(moves.at(-1), cause);
}

const causeIn = ({ refusal }: Schemas["Ruling"]): string => (refusal ? refusalText(refusal) : "");

export function illegal(last: OpenedMove | undefined, cause = t`it is misspelt`): Refusal {
  const move = last?.move;
  return new Refusal(
    move
      ? t`this link holds an illegal move, ${move}: ${cause}`
      : t`this link holds an illegal start: ${cause}`,
  );
}

/**
 * The position after the last move, whose turn may never be sent. Each legal way to make that move is
 * asked for, so that a server cannot tell the attacker's status.
 */
export async function positionAfterLast(game: Transcript): Promise<PublicPosition> {
  const moves = openedMoves(game);
  const [earlier, last] = [moves.slice(0, -1), moves.at(-1)];
  const ways = (await ruledPosition(game, earlier)).choices.filter(
    ({ move }) => move.slice(0, 4) === last?.move.slice(0, 4),
  );
  const positions = await Promise.all(
    ways.map(({ move, attackerMarked }) =>
      ruledPosition(game, [...earlier, { move, attackerMarked }]),
    ),
  );
  const chosen = ways.findIndex(
    ({ move, attackerMarked }) => move === last?.move && attackerMarked === last.attackerMarked,
  );
  const position = positions[chosen];
  if (position) return position;
  // This gives the referee's reason, unless it reads the move as another spelling of a legal one.
  await publicPosition(game);
  throw illegal(last);
}

/** Undefined for the usual one. Throws a Refusal. */
export async function startOf(
  variant: Variant,
  fen?: string,
  shuffle?: boolean,
): Promise<Start | undefined> {
  if (!fen?.trim() && !shuffle) return undefined;
  const ruling = await askFor({ variant, fen, shuffle });
  const { position } = ruling;
  if (!position) throw new Refusal(causeIn(ruling));
  const ending = endingText(position);
  if (ending) throw new Refusal(t`that position is already over: ${ending}`);
  if (position.startFen === traitsOf(variant).startFen) return undefined;
  const [white = [], black = []] = COLORS.map((side) =>
    position.pieces.flatMap(({ id, color, odds }) =>
      color === side && odds !== undefined ? id : [],
    ),
  );
  return { fen: position.startFen, armies: { white, black } };
}

/** An invitation's. Throws a Refusal. */
export async function checkStart({
  variant,
  start,
}: Pick<Transcript, "variant" | "start">): Promise<void> {
  if (!isSameStart(start, await startOf(variant, start?.fen)))
    throw illegal(undefined, t`it is misspelt, or lists the wrong pieces`);
}

export const isSameStart = (one?: Start, other?: Start): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
