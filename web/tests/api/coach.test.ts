import { expect, test } from "vitest";
import { callText, explanationText, threatText } from "../../src/common/coach/wording";
import { betterMoveIn, withNoteApart, withNoteMerged } from "../../src/common/studies/notes";
import { countsOf, deceitsOf, fateOf } from "../../src/features/analysis/review/findings";
import { other } from "../../src/platform/words";
import { openStudy } from "../support/api";
import { sharedServer } from "../support/server";

const server = sharedServer();
const fenWith = (blacks) =>
  `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ${blacks}uummmmuumuumMmum`;
const [ONE, ANOTHER] = ["muumMmumuummmmuu", "ummuMummmmuuuumm"];

async function quickReview(variant, fen, moves) {
  const { finish } = await openStudy(server);
  return (await finish({ task: "review", quick: true, variant, fen, moves: moves.split(" ") }))
    .review;
}

test("a decision, a hint and a tried move's verdict hold nothing that the mover could not know", async () => {
  const { finish } = await openStudy(server);
  const told = async (blacks) => {
    const place = { variant: "feint", fen: fenWith(blacks), moves: ["e4", "e5", "Qh5", "Nf6"] };
    const { dilemma } = await finish({ task: "decide", ...place, piece: "g8", move: "a3" });
    const tried = { task: "review", last: true, quick: true, moves: [...place.moves, "a3"] };
    const [{ best, actual, why }] = (await finish({ ...place, ...tried })).review.moves;
    const { analysis } = await finish({ task: "analyse", ...place, viewer: "white", depth: 4 });
    expect(Object.keys(analysis.beliefs)).toContain("f6");
    expect(dilemma.choices.map(({ san }) => san)).toContain("a3");
    return [dilemma, analysis, best, actual, explanationText(why)];
  };
  expect(await told(ONE)).toEqual(await told(ANOTHER));
  const asked = { task: "decide", variant: "feint", piece: "e4" };
  expect((await finish(asked)).error).toMatch(/no piece has the id/);
});

test.each([
  ["feint", fenWith(ONE), "e4 e5 Nf3 Qh4 g3 Qg4 Be2 Qh5 a3 Qg4 h3 Qf5 a4 Bc5 b3 Qxf3 c3 Qxf2"],
  ["feeble", "", "c3 a4 Qc2 f4 Qd3 e4 a3 exd3"],
  ["chess", "", "e4 e5 Qh5 Nc6 Bc4 Nf6 a3 a6 Qxf7"],
])("the page names what a %s record's sentences name", async (variant, fen, moves) => {
  const named = (text) =>
    text.match(
      /\b(\w*[a-h][1-8]\S*?(?=[,.]? |\.$)|pawn|knight|bishop|rook|queen|allows|misses|goes on to win the)/g,
    );
  const mistakes = [];
  for (const move of (await quickReview(variant, fen, moves)).moves) {
    const { why, threat, call, comment, color } = move;
    if (threat) expect(threatText(threat, other(color))).toBe(threat.text);
    if (call) expect(callText(call)).toBe(call.text);
    if (why) mistakes.push([named(explanationText(why)), named(/ It [^.]*\./.exec(comment)[0])]);
  }
  expect(mistakes.length).toBeGreaterThan(0);
  for (const [page, record] of mistakes) expect(page).toEqual(record);
});

test("a review tells when each secret was lost, and what it had earned", async () => {
  const { moves, odds } = await quickReview(
    "feint",
    fenWith(ONE),
    "e4 Nf6 e5 d5 a3 Ne4 Qh5 a6 Qxf7",
  );
  const history = (id) => odds.find((it) => it.id === id);
  expect(deceitsOf(history("g8"), moves)).toBe(1);
  expect(countsOf(moves, "black")).toMatchObject({ believed: 1 });
  expect(countsOf(moves, "black").wrongCalls).toBeGreaterThan(0);
  expect(history("d1")).toMatchObject({ revealedAt: 8, took: "pawn" });
  const fates = [
    [[0.5, 0.6, 0.95, 0.97], 3],
    [[0.5, 0.95, 0.6], 2],
    [[0.5, 0.4], null],
    [[0.99, 0.95], 1],
  ].map(([believed, revealedAt]) => fateOf({ marked: true, believed, revealedAt }));
  expect(fates).toEqual([
    { how: "read", ply: 1 },
    { how: "revealed", ply: 2 },
    { how: "kept" },
    { how: "expected" },
  ]);
});

test("a review's note is known by its commands, in whatever words", () => {
  const note = "[%eval 1.2] [%review blunder Nc6] Patzer: Der Läufer blufft. [%review end]";
  const own = "A bluff: the rook, I think.";
  const apart = withNoteApart({ san: "Qh4", nags: [4], comment: `${own} ${note} Mine.` });
  expect(apart).toMatchObject({ comment: `${own} Mine.`, nags: [], note: { comment: note } });
  expect(betterMoveIn(note)).toBe("Nc6");
  const fresh = { comment: "[%eval 1] [%review sound] New. [%review end]", nags: [] };
  expect(withNoteMerged({ comment: `Mine. ${note}` }, fresh).comment).toBe(
    `Mine. ${fresh.comment}`,
  );
});
