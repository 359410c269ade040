import type { Arrow } from "../../ui/board/Arrows";

// A PGN comment holds words, and commands such as [%clk 0:04:58] and [%cal Ge2e4].

const COMMAND = /\[%[a-z]\w* [^\]]*\]/gi;
const COMMANDS = new RegExp(`\\s*(?:${COMMAND.source}\\s*)+`, "gi");

export function wordsOf(comment = ""): string {
  return comment.replace(COMMANDS, (commands, at: number) => {
    if (at === 0 || at + commands.length === comment.length) return "";
    return commands.includes("\n") ? "\n\n" : " ";
  });
}

/** Its words and arrows, without such things as clocks and evaluations. */
export function withoutData(comment: string): string {
  const drawings = comment.match(COMMAND)?.filter((command) => /^\[%c[as]l /.test(command));
  return [...(drawings ?? []), wordsOf(comment).trim()].join(" ").trim();
}

/** Words stay words: a space keeps any from passing for a command. */
export function withWords(comment: string | undefined, words: string): string {
  const plain = words.replace(/\[(?=%[a-z]\w* )/gi, "[ ");
  return [...(comment?.match(COMMAND) ?? []), plain].filter(Boolean).join(" ");
}

/** Adds a review's comment. Its evaluation replaces an older one, and nothing is said twice. */
export function withReviewComment(comment = "", added: string): string {
  const kept = added.includes("[%eval") ? comment.replace(/\[%eval [^\]]*\]\s*/g, "") : comment;
  const fresh = kept.includes(wordsOf(added)) ? withWords(added, "") : added;
  return `${kept.trim()} ${fresh}`.trim();
}

function entriesOf(comment: string, name: string): string[] {
  return (
    new RegExp(`\\[%${name} ([^\\]]*)\\]`)
      .exec(comment)?.[1]
      ?.trim()
      .split(/\s*,\s*/) ?? []
  );
}

export function arrowsIn(comment = ""): Arrow[] {
  const rings = entriesOf(comment, "csl").map((entry) => entry + entry.slice(1));
  return [...entriesOf(comment, "cal"), ...rings]
    .filter((entry) => /^.([a-h][1-8]){2}$/.test(entry))
    .map((entry) => ({ move: entry.slice(1), tone: entry.startsWith("R") ? "bad" : "good" }));
}

/** Adds the arrow, or takes it away. From a square to itself it is a ring. */
export function withArrowToggled(comment = "", from: string, to: string): string {
  const [name, squares] = from === to ? ["csl", from] : ["cal", from + to];
  const entries = entriesOf(comment, name);
  const kept = entries.filter((entry) => entry.slice(1) !== squares);
  if (kept.length === entries.length) kept.push(`G${squares}`);
  const rest = comment.replace(new RegExp(`\\[%${name} [^\\]]*\\] ?`), "");
  return kept.length > 0 ? `[%${name} ${kept.join(",")}] ${rest}`.trim() : rest.trim();
}

const GLYPHS: Record<number, string> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  8: "□",
  10: "=",
  11: "=",
  12: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
  20: "+−−",
  21: "−−+",
  22: "⨀",
  23: "⨀",
  26: "○",
  27: "○",
  32: "⟳",
  33: "⟳",
  36: "↑",
  37: "↑",
  40: "→",
  41: "→",
  44: "=∞",
  45: "=∞",
  132: "⇆",
  133: "⇆",
  138: "⊕",
  139: "⊕",
  140: "∆",
  141: "∇",
  142: "⌓",
  143: "≤",
  144: "=",
  145: "RR",
  146: "N",
};
/** The glyphs that judge a move, of which it has one at most. */
export const MOVE_GLYPHS = [1, 3, 5, 6, 2, 4];

export function glyphOf(nag: number): string {
  return GLYPHS[nag] ?? `$${nag}`;
}

/** As they follow a move, from which all but its judgement stand apart. */
export function glyphsOf(nags: number[]): string {
  return nags
    .map((nag, at) => (at === 0 && MOVE_GLYPHS.includes(nag) ? "" : " ") + glyphOf(nag))
    .join("");
}
