// Every key that the app keeps in local and session storage. Names and shapes are a promise to users.
import * as v from "valibot";
import { BOARD_SETS } from "../appearance";
import * as liveShapes from "./liveShapes";
import * as shapes from "./shapes";
import { family, forTab, key, union, type Key } from "./storage";

const [text, flag, { texts }] = [v.string(), v.boolean(), shapes];

const ours = <Value>(value: Value): Value => value;
/** The entries of both, and this browser's where both have one. */
const overlay = <Value extends object>(ours: Value, theirs: Value): Value => ({
  ...theirs,
  ...ours,
});

function setting<Value>(
  name: string,
  schema: v.GenericSchema<Value>,
  fallback: NoInfer<Value>,
): Key<Value> {
  return key(name, { schema, fallback, merge: ours });
}

export const keys = {
  /** For these two, undefined follows the system. */
  dark: setting("dark", v.optional(flag), undefined),
  boardSet: setting("boardSet", v.optional(v.picklist(BOARD_SETS)), undefined),
  muted: setting("muted", flag, false),
  odds: setting("odds", flag, false),
  engine: setting("engine", flag, true),
  beliefs: setting("beliefs", flag, true),
  /** Empty follows the browser. messages/loader.js reads it, before the app starts. */
  language: setting("language", text, ""),
  newGame: setting("newGame", shapes.newGame, {}),
  newEvent: setting("newEvent", shapes.newEvent, {}),
  facings: setting("facings", shapes.facingChoice, {}),
  editor: setting("editor", v.optional(shapes.editorDraft), undefined),
  editorOtherSize: setting("editorOtherSize", v.optional(shapes.editorDraft), undefined),
  /** The game that any tab last had on the analysis board. */
  lastGame: setting("lastGame", text, ""),
  /** The marking that the learner confirmed in the first lesson. */
  lessonMarking: setting("lessonMarking", v.optional(texts), undefined),
  /** By variant. */
  scoresheet: family("scoresheet.*", { schema: shapes.scoresheet, fallback: {}, merge: ours }),
  /** By variant: the player's first games, and whether they chose to see the primer. */
  primerGames: family("primer.*.games", { schema: texts, fallback: [], merge: union }),
  primerOpen: family("primer.*.open", {
    schema: v.optional(flag),
    fallback: undefined,
    merge: ours,
  }),

  /** How many steps have been done, by "variant/lesson". */
  lessons: key("lessons", {
    schema: v.record(text, v.number()),
    fallback: {},
    merge: (ours, theirs) =>
      Object.fromEntries(
        Object.entries({ ...ours, ...theirs }).map(([id, done]) => [
          id,
          Math.max(done, ours[id] ?? 0),
        ]),
      ),
  }),
  /** Whether each was solved at the first try, by id. */
  puzzles: key("puzzles", { schema: v.record(text, flag), fallback: {}, merge: overlay }),
  /** The first answer to each, by id. */
  drills: key("drills", { schema: v.record(text, shapes.answer), fallback: {}, merge: overlay }),
  /** The first try at a day's puzzle, and at its drill, by the date. */
  dailyPuzzles: key("dailyPuzzles", { schema: v.record(text, flag), fallback: {}, merge: overlay }),
  dailyDrills: key("dailyDrills", {
    schema: v.record(text, shapes.answer),
    fallback: {},
    merge: overlay,
  }),
  /** By variant: the computer's levels that the player has beaten. */
  levels: family("levels.*", { schema: v.array(v.number()), fallback: [], merge: union }),
  /** The games in which the player took a hint. */
  hinted: key("hinted", { schema: texts, fallback: [], merge: union }),
  /** By a digest of the game: what a review found in the player's own moves. */
  reviewed: family("reviewed.*", {
    schema: v.optional(shapes.reviewed),
    fallback: undefined,
    merge: ours,
  }),
  /** The mistakes in those that have since been put right, each as "DIGEST-PLY". */
  corrected: key("corrected", { schema: texts, fallback: [], merge: union }),
  /** The squares are as White's, so that they serve either side. */
  favourites: key("favourites", {
    schema: v.array(v.object({ name: text, squares: texts })),
    fallback: [],
    merge: union,
  }),
  namedFacings: key("namedFacings", {
    schema: v.array(v.object({ name: text, facings: shapes.facings })),
    fallback: [],
    merge: union,
  }),
  /** By game id, and colour or "spectator". */
  notes: family("notes.*.*", { schema: shapes.notes, fallback: {}, merge: overlay }),
  /** Read once, to move its games into the library. */
  notebook: key("notebook", {
    schema: v.optional(shapes.notebook),
    fallback: undefined,
    merge: ours,
  }),

  /**
   * By database and id: games that IndexedDB has not taken yet, each with the hash of the version that
   * it replaces. With no game, it is a removal. A backup has them among its games.
   */
  waiting: family("waiting.*", {
    schema: v.record(text, v.object({ base: text, game: v.optional(v.unknown()) })),
    fallback: {},
    merge: null,
    isSecret: true,
  }),

  /** By game id, the oldest first. */
  seats: key("seats", {
    schema: v.array(v.tuple([text, shapes.holding])),
    fallback: [],
    merge: "by game",
    isSecret: true,
  }),
  /** By game id. */
  linkSeat: family("link.*", {
    schema: v.optional(shapes.linkSeat),
    fallback: undefined,
    merge: "by game",
    isSecret: true,
  }),
  /** By game id. */
  liveSeat: family("live.*", {
    schema: v.optional(liveShapes.seat),
    fallback: undefined,
    merge: "by game",
    isSecret: true,
  }),
  /** The player's own, in place of the site's. */
  relays: setting("relays", texts, []),
  /** Of both kinds of seat, for lists, which do not wait for the rules. */
  linkBoard: family("link.*.board", {
    schema: v.optional(shapes.board),
    fallback: undefined,
    merge: "by game",
  }),

  /** The player that this browser is signed in as. */
  account: key("account", {
    schema: v.nullable(shapes.account),
    fallback: null,
    merge: null,
    isSecret: true,
  }),
  /** A key that may have replaced the account's, if the answer was lost. */
  nextKey: key("nextKey", { schema: text, fallback: "", merge: null, isSecret: true }),
  /** The name whose key stopped working here. */
  lostName: key("lostName", { schema: text, fallback: "", merge: null }),
  /** The player whose recovery link has been shown. */
  linkKeptFor: key("linkKeptFor", { schema: text, fallback: "", merge: null }),
  notify: key("notify", { schema: flag, fallback: false, merge: null }),
  /** The games of events to which this browser has been taken. */
  ledTo: key("ledTo", { schema: texts, fallback: [], merge: null }),
  /** The games in which this browser has waited for an opponent, and not yet seen one. */
  hosting: key("hosting", { schema: texts, fallback: [], merge: null }),
  /** The tokens of the events that are organised from this browser, by id. */
  organised: key("organised", {
    schema: v.record(text, text),
    fallback: {},
    merge: overlay,
    isSecret: true,
  }),
  /** The ids of those whose tokens came while the present player was signed in. */
  organisedByName: key("organisedByName", { schema: texts, fallback: [], merge: null }),
  /** Such tokens of players who have signed out, each encrypted with its player's key. */
  organisedLocked: key("organisedLocked", { schema: texts, fallback: [], merge: union }),
};

export const tabKeys = {
  /** The game on the analysis board. */
  game: forTab("game", text, "")(),
  /** By that game's id: where the tab is in it, and the main line that is to be reviewed. */
  cursor: forTab("cursor.*", v.optional(shapes.cursor), undefined),
  reviewing: forTab("reviewing.*", text, ""),
  editor: forTab("editor", v.optional(shapes.editorTimeline), undefined)(),
  /** By game id: a message that is being typed. */
  chat: forTab("chat.*", text, ""),
  /** By game id and colour: marks that are being chosen. */
  marking: forTab("marking.*.*", texts, []),
  lessonDraft: forTab("lessonDraft", v.optional(texts), undefined)(),
  /** The puzzles that this tab has moved on from, the latest last. */
  passedPuzzles: forTab("passedPuzzles", texts, [])(),
  passedDrills: forTab("passedDrills", texts, [])(),
};
