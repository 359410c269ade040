// The facts of a review, in the player's language.
import { plural, t } from "@lingui/macro";
import {
  withoutSuffix,
  type Explanation,
  type Judgement,
  type Threat,
} from "../../platform/api/study";
import { listText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { colorName, pieceName } from "../../platform/names";
import type { Color } from "../../platform/api/types";

export const JUDGEMENT_NAMES: Record<Judgement, string> = {
  sound: t`Sound move`,
  inaccuracy: t`Inaccuracy`,
  mistake: t`Mistake`,
  blunder: t`Blunder`,
};

/** As a player offers it, so that it tells no status. */
export function offeredText(san: string): string {
  return shownSan(withoutSuffix(san));
}

function keyText({ san, turns }: NonNullable<Explanation["key"]>): string {
  const move = shownSan(san);
  if (!turns) return move;
  const piece = pieceName(turns);
  return t({
    message: `the ${piece}’s turn ${move}`,
    comment: "The object of “It allows …” and “It misses …”.",
  });
}

function upshotText({ upshot, missed, key, atOnce, ...facts }: Explanation): string {
  const { square = "", type = "king" } = facts.piece ?? {};
  const piece = pieceName(type);
  if (upshot === "failed") return t`It gives up the ${piece} on ${square}, which cannot capture.`;
  if (!key) return upshot === "draw" ? t`It draws at once.` : t`It ends the game.`;
  const move = keyText(key);
  const price = facts.price && pieceName(facts.price);
  switch (upshot) {
    case "mate":
      if (atOnce)
        return missed ? t`It misses ${move}, which mates.` : t`It allows ${move}, which mates.`;
      return missed
        ? t`It misses ${move}, which leads to mate.`
        : t`It allows ${move}, which leads to mate.`;
    case "throne":
      return missed
        ? t`It misses ${move}, which wins by the throne.`
        : t`It allows ${move}, which wins by the throne.`;
    case "win":
      return missed
        ? t`It misses ${move}, which wins the game.`
        : t`It allows ${move}, which wins the game.`;
    case "draw":
      return t`It allows ${move}, which leads to a draw.`;
    case "promotion":
      return missed
        ? t`It misses ${move}, which gets a pawn through to ${square}.`
        : t`It allows ${move}, which gets a pawn through to ${square}.`;
    case "piece":
      if (price && !atOnce)
        return missed
          ? t`It misses ${move}, which goes on to win the ${piece} on ${square} for a ${price}.`
          : t`It allows ${move}, which goes on to win the ${piece} on ${square} for a ${price}.`;
      if (!atOnce)
        return missed
          ? t`It misses ${move}, which goes on to win the ${piece} on ${square}.`
          : t`It allows ${move}, which goes on to win the ${piece} on ${square}.`;
      if (price)
        return missed
          ? t`It misses ${move}, which wins the ${piece} on ${square} for a ${price}.`
          : t`It allows ${move}, which wins the ${piece} on ${square} for a ${price}.`;
      return missed
        ? t`It misses ${move}, which wins the ${piece} on ${square}.`
        : t`It allows ${move}, which wins the ${piece} on ${square}.`;
    case "attack":
      return missed
        ? t`It misses ${move}, which attacks the ${piece} on ${square}.`
        : t`It allows ${move}, which attacks the ${piece} on ${square}.`;
    case "capture":
      return missed
        ? t`It misses ${move}, which takes the ${piece} on ${square}.`
        : t`It allows ${move}, which takes the ${piece} on ${square}.`;
    case "position": {
      const answer = shownSan(key.san);
      return t`It costs position more than material, and the answer is ${answer}.`;
    }
  }
}

export function explanationText(why: Explanation): string {
  if (why.marks.length === 0) return upshotText(why);
  const squares = listText(why.marks);
  const condition = plural(why.marks.length, {
    one: `That needs a mark on ${squares}.`,
    other: `That needs marks on ${squares}.`,
  });
  return `${upshotText(why)} ${condition}`;
}

function attackText({ from, to, marked, ...threat }: Threat): string {
  const [piece, target] = [pieceName(threat.piece), pieceName(threat.target)];
  if (threat.mate) {
    const move = shownSan(threat.mate);
    if (threat.sure) return t`It threatens mate with ${move}, whatever the marks.`;
    if (marked === null) return t`A threat: the ${piece} on ${from} threatens mate with ${move}.`;
    return marked
      ? t`A real threat: the marked ${piece} on ${from} threatens mate with ${move}.`
      : t`A bluff: the unmarked ${piece} on ${from} threatens mate with ${move}.`;
  }
  if (marked === null) return t`A threat: the ${piece} on ${from} attacks the ${target} on ${to}.`;
  return marked
    ? t`A real threat: the marked ${piece} on ${from} attacks the ${target} on ${to}.`
    : t`A bluff: the unmarked ${piece} on ${from} attacks the ${target} on ${to}.`;
}

/** With what the defender made of it. */
export function threatText(threat: Threat, defender: Color): string {
  // A review that an earlier version stored has only the words.
  if (!threat.piece) return threat.text;
  if (threat.believed === null) return attackText(threat);
  const side = colorName(defender);
  return `${attackText(threat)} ${threat.believed ? t`${side} believed it.` : t`${side} ignored it.`}`;
}

export function callText({ from, to, marked, ...threat }: Threat): string {
  const [piece, target] = [pieceName(threat.piece), pieceName(threat.target)];
  if (threat.mate) {
    const move = shownSan(threat.mate);
    if (marked === null)
      return t`A call: the ${piece} on ${from} may be able to mate with ${move}.`;
    return marked
      ? t`A wrong call: the marked ${piece} on ${from} can mate with ${move}.`
      : t`A right call: the unmarked ${piece} on ${from} cannot mate with ${move}.`;
  }
  if (marked === null)
    return t`A call: the ${piece} on ${from} may be able to take the ${target} on ${to}.`;
  return marked
    ? t`A wrong call: the marked ${piece} on ${from} can take the ${target} on ${to}.`
    : t`A right call: the unmarked ${piece} on ${from} cannot take the ${target} on ${to}.`;
}
