// What follows the # of /embed, written and read. docs/embedding.md describes it.
import type { Place, Viewer } from "../../platform/api/study";
import type { Color, Variant } from "../../platform/api/types";

export interface Remark {
  /** As in PGN, where it may draw arrows. */
  comment: string;
  nags: number[];
}

/** One line of a game, with no more than its viewer knows. */
export interface ShownGame extends Place {
  bottom: Color;
  /** Where it opens. */
  ply: number;
  title: string;
  result: string;
  /** By the number of moves made. */
  remarks: Record<number, Remark | undefined>;
}

/** A game against the computer. */
export interface Challenge extends Pick<Place, "variant" | "fen" | "moves"> {
  title: string;
  color: Color;
  level?: number;
}

export type Subject =
  { game: ShownGame } | { challenge: Challenge } | { puzzle: string } | { drill: string };

type Fields = Record<string, string | number | false | undefined>;

const sideOf = (name: string | null): Color => (name === "black" ? "black" : "white");

function fieldsOf(subject: Subject): Fields {
  if ("challenge" in subject) {
    const { variant, fen, moves, title, color, level } = subject.challenge;
    return { variant, fen, moves: moves.join(" "), play: color, level, title };
  }
  if (!("game" in subject)) return subject;
  const { variant, fen, moves, viewer, bottom, ply, title, result, remarks } = subject.game;
  const fields: Fields = { variant, fen, moves: moves.join(" "), as: viewer, ply, title };
  fields.side = bottom !== sideOf(viewer) && bottom;
  fields.result = result !== "*" && result;
  for (const [at, remark] of Object.entries(remarks))
    Object.assign(fields, { [`c${at}`]: remark?.comment, [`n${at}`]: remark?.nags.join(" ") });
  return fields;
}

export function embedPath(subject: Subject, looks: Fields = {}): string {
  const given = Object.entries({ ...fieldsOf(subject), ...looks }).filter(([, value]) => value);
  return `/embed#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** The referee judges the game. Undefined if the address names nothing. */
export function subjectIn(fields: URLSearchParams): Subject | undefined {
  const text = (name: string): string => fields.get(name) ?? "";
  const words = (name: string): string[] => text(name).split(/\s+/).filter(Boolean);
  if (text("puzzle")) return { puzzle: text("puzzle") };
  if (text("drill")) return { drill: text("drill") };
  if (!text("variant")) return undefined;
  const line = {
    variant: text("variant") as Variant,
    fen: text("fen"),
    moves: words("moves"),
    title: text("title"),
  };
  if (text("play")) {
    const level = Number(text("level")) || undefined;
    return { challenge: { ...line, color: sideOf(text("play")), level } };
  }
  const remarks = [...Array(line.moves.length + 1).keys()].map((at) => ({
    comment: text(`c${at}`),
    nags: words(`n${at}`).map(Number).filter(Number.isInteger),
  }));
  const game = {
    ...line,
    viewer: (text("as") || "referee") as Viewer,
    keepSecrets: true,
    bottom: sideOf(text("side") || text("as")),
    ply: Math.max(0, Math.min(parseInt(text("ply")) || 0, line.moves.length)),
    result: text("result") || "*",
    remarks,
  };
  return { game };
}
