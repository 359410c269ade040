// The schemas of the stored values that are more than a line. What a release has stored must pass.
import * as v from "valibot";
import type { Tree } from "../api/study";
import type { Schemas, Variant } from "../api/types";

const [text, number, flag] = [v.string(), v.number(), v.boolean()];
export const texts = v.array(text);

/** Any name: a stored game may be of a variant that this backend lacks. */
export const variant = v.custom<Variant>((name) => typeof name === "string");
export const color = v.picklist(["white", "black"]);
export const result = v.picklist(["1-0", "0-1", "1/2-1/2", "*"]);
const clock = v.nullable(
  v.union([
    v.object({ initial: number, increment: v.optional(number) }),
    v.object({ days: v.picklist([1, 3, 7, 14]) }),
  ]),
);

export const account = v.object({ id: text, name: text, key: text });

/** By piece id. */
export const notes = v.record(text, text);

/** A request for a seat. It is kept until it is answered, so that a reload can repeat it. */
export const claim = v.object({
  /** Made here, and so known even if the answer is lost. */
  token: text,
  /** With a code it moves a seat, and the invitation and notes come along. Without, it joins. */
  code: v.optional(text),
  invite: v.optional(text),
  notes: v.optional(notes),
});

/** What this browser holds of one game: a token for each of its seats, and any invitation. */
export const holding = v.partial(
  v.object({
    white: text,
    black: text,
    invite: text,
    claim,
    /** The player who has adopted the seat, or "" if none could. */
    owner: text,
  }),
);

export const newGame = v.partial(
  v.object({
    variant,
    opponent: v.picklist(["computer", "friend", "link", "anyone", "local"]),
    color: v.picklist(["white", "black", "random"]),
    level: number,
    clock,
    rated: flag,
    unlisted: flag,
  }),
);

/** By square. */
export const facings = v.record(text, v.picklist(["n", "ne", "e", "se", "s", "sw", "w", "nw"]));

export const facingChoice = v.partial(
  v.object({
    kind: v.picklist(["usual", "shuffled", "chosen"]),
    facings,
    /** Black's need not mirror White's. */
    isFree: flag,
  }),
);

export const newEvent = v.partial(
  v.object({
    name: text,
    variant,
    format: v.custom<Schemas["EventFormat"]>((name) => typeof name === "string"),
    rounds: number,
    overTheBoard: flag,
    clock,
    rated: flag,
    unlisted: flag,
  }),
);

export const scoresheet = v.partial(
  v.object({
    heading: v.record(text, text),
    marks: v.object({ white: texts, black: texts }),
    moves: text,
    fen: text,
    result,
  }),
);

const placement = {
  square: text,
  color,
  type: v.picklist(["pawn", "knight", "bishop", "rook", "queen", "king"]),
  facing: v.optional(v.picklist(["n", "ne", "e", "se", "s", "sw", "w", "nw"])),
};

export const board = v.object({ size: number, pieces: v.array(v.object(placement)) });

export const editorDraft = v.object({
  variant,
  pieces: v.array(v.object({ ...placement, id: text, attacks: texts })),
  turn: color,
  castling: text,
  enPassant: text,
  quietPlies: number,
  moveNumber: number,
  turnsInARow: v.tuple([number, number]),
});

const editorBoards = v.partial(v.object({ draft: editorDraft, otherSize: editorDraft }));

export const editorTimeline = v.object({
  past: v.array(editorBoards),
  present: editorBoards,
  future: v.array(editorBoards),
});

const chance = v.pipe(number, v.minValue(0), v.maxValue(1));

/** To a drill: a choice among so many moves, or the chance that a piece is marked. */
export const answer = v.union([
  v.object({ move: text, among: v.pipe(number, v.minValue(2)), isRight: flag }),
  v.object({ said: chance, marked: flag }),
]);

export const reviewed = v.object({
  /** Of the first review, in milliseconds since 1970. */
  time: number,
  variant,
  /** The referee's. */
  fen: text,
  moves: texts,
  side: color,
  bluffs: v.object({ made: number, believed: number }),
  calls: v.object({ right: number, wrong: number }),
  /** Each with the number of moves before it. */
  mistakes: v.array(
    v.object({
      ply: number,
      played: text,
      better: v.object({ move: text, san: text }),
      judgement: text,
    }),
  ),
});

const viewer = v.picklist(["white", "black", "spectator", "referee"]);

export const cursor = v.object({
  address: v.array(v.tuple([text, number])),
  viewer,
  bottom: color,
});

export const bookmark = v.object({ id: text, node: number, viewer, bottom: color });

/** Only its outline: the study routes check the moves. */
export const tree = v.custom<Tree>((value) =>
  v.is(v.object({ nodes: v.array(v.object({})) }), value),
);

/** How version 0.2 kept the games of the analysis board. */
export const notebook = v.object({
  sheets: v.array(v.object({ ...bookmark.entries, tree })),
  open: v.optional(text),
});

const opening = v.object({ marked: flag, salt: text });
const marking = v.object({ marks: texts, secret: text });
const turn = v.partial(
  v.object({
    commitments: texts,
    target: opening,
    move: text,
    attacker: opening,
    concedes: v.picklist(["resign", "draw"]),
    marking,
  }),
);
export const start = v.object({ fen: text, armies: v.object({ white: texts, black: texts }) });
const progress = v.object({
  id: text,
  variant,
  host: color,
  turns: v.array(turn),
  offersDraw: flag,
  start: v.optional(start),
  unopened: v.optional(text),
  ending: v.optional(
    v.object({
      result,
      reason: v.custom<Schemas["Reason"]>((name) => typeof name === "string"),
      ending: v.nullable(text),
    }),
  ),
});

/** link/seat.ts says what its fields mean. */
export const linkSeat = v.object({
  me: color,
  created: number,
  game: progress,
  marking: v.optional(marking),
  draft: v.optional(progress),
  isUnsent: v.optional(flag),
  foul: v.optional(text),
  ahead: v.optional(progress),
  isRestored: v.optional(flag),
  copy: v.optional(text),
});
