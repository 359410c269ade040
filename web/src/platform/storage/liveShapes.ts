// The schemas of a live game through relays. docs/formats.md says what they mean. What a release has
// stored or sent must pass.
import * as v from "valibot";
import { color, result, start, texts, variant } from "./shapes";

export const LONGEST_MESSAGE = 300;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const hex = (digits: number) => v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${digits}}$`)));
const byColor = <Schema extends v.GenericSchema>(each: Schema) =>
  v.object({ white: each, black: each });
const army = <Schema extends v.GenericSchema>(each: Schema) =>
  v.pipe(v.array(each), v.maxLength(63));

const signer = hex(64);
const opening = v.object({ marked: v.boolean(), salt: hex(24) });

export const act = v.variant("type", [
  v.object({ type: v.literal("commit"), hashes: army(hex(40)) }),
  v.object({
    type: v.literal("move"),
    move: v.pipe(v.string(), v.regex(/^[a-h][1-8][=a-h][1-8a-z]{1,2}$/)),
    attacker: v.optional(opening),
    /** Milliseconds: how long its author took, and when by their clock. */
    took: count,
    at: count,
  }),
  v.object({ type: v.literal("open"), target: opening }),
  v.object({
    type: v.literal("reveal"),
    marks: army(v.pipe(v.string(), v.regex(/^[a-h][1-8]$/))),
    secret: hex(32),
  }),
  v.object({
    type: v.literal("offer"),
    offer: v.picklist(["draw", "takeback", "rematch"]),
    agree: v.boolean(),
    /** Its author's in the rematch. */
    signer: v.optional(signer),
  }),
  v.object({
    type: v.literal("say"),
    text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_MESSAGE)),
    at: count,
  }),
  v.object({ type: v.picklist(["resign", "abort", "flag", "claim", "dispute"]) }),
]);

export const entry = v.object({
  act,
  /** How many of the opponent's entries its author had. */
  seen: count,
  /** By which its author knows it again, when the opponent hands it back. */
  tag: hex(16),
});

export const packet = v.object({
  /** The event's own. A relay could otherwise sign a copy that it cannot read, and take the seat. */
  signer,
  /** The opponent's signer. The host names none until the seat is given. */
  to: v.optional(signer),
  sent: count,
  /** Of each log: how many entries the sender has, and those that the other lacks. */
  has: byColor(count),
  from: byColor(count),
  entries: byColor(v.array(entry)),
});

export const terms = v.object({
  /** Known to whoever holds the invitation. */
  key: hex(32),
  hostSigner: signer,
  variant,
  host: color,
  start: v.optional(start),
  /** In milliseconds. With `isPerMove`, `initial` is given for every move. */
  clock: v.nullable(v.object({ initial: count, increment: count, isPerMove: v.boolean() })),
});

/** How this page has timed the game. Times are milliseconds since 1970, by its own clock. */
export const timing = v.object({
  /** Names the entry with which the present turn began. */
  turn: v.string(),
  began: v.number(),
  stopped: v.optional(v.number()),
  /** The least by which a packet's arrival has followed its `sent`. */
  lag: v.number(),
  /** By index in the opponent's log: how long a move was seen to take, where that is more than it says. */
  observed: v.record(v.string(), v.number()),
});

export const seat = v.object({
  id: v.string(),
  terms,
  relays: texts,
  me: color,
  /** It signs, and the salts and tags come from it. */
  secret: hex(64),
  /** The public keys. The host has the guest's once the seat is given. */
  signers: v.partial(byColor(signer)),
  logs: byColor(v.array(entry)),
  /** From the opponent's newest packet. */
  peer: v.optional(
    v.object({ sent: count, has: byColor(count), isByHand: v.optional(v.boolean()) }),
  ),
  timing,
  created: v.number(),
  updated: v.number(),
  /** For lists, which do not wait for the rules. */
  summary: v.object({
    stage: v.picklist(["inviting", "marking", "moving", "waiting", "over", "taken"]),
    result,
  }),
  /** The game before, and the score of the run before this one. */
  rematchOf: v.optional(v.object({ id: v.string(), series: byColor(v.number()) })),
  rematch: v.optional(v.string()),
  /** Somebody else accepted first. */
  isTaken: v.optional(v.boolean()),
  /** It has come from a backup, and has not caught up. */
  isRestored: v.optional(v.boolean()),
  /** A log has gone two ways. */
  isForked: v.optional(v.boolean()),
  /** Why the opponent's next entry was refused. */
  foul: v.optional(v.string()),
  isByHand: v.optional(v.boolean()),
  isMuted: v.optional(v.boolean()),
});
