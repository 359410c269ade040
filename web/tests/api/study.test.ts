import { expect, test } from "vitest";
import { joined, sharesOf } from "../../src/features/analysis/review/shares";
import { call, Game, metric, openStudy } from "../support/api";
import { sharedServer } from "../support/server";

const server = sharedServer();
const ARRAY = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const WHITES = "uummmmuumuumMmum";
const study = (route, body) => call(server, `/api/study/${route}`, { body });

test("a viewer's analysis, position and diagram do not depend on the other side's secrets", async () => {
  const socket = await openStudy(server);
  const seen = async (blacks) => {
    const place = {
      variant: "feint",
      fen: `${ARRAY} ${blacks}${WHITES}`,
      moves: ["e4", "d5", "Nc3"],
      viewer: "white",
    };
    const { choices, ...position } = (await study("position", place)).json;
    const { analysis } = await socket.finish({ task: "analyse", depth: 4, ...place });
    expect(choices.length).toBeGreaterThan(20);
    expect(analysis.lines.flatMap(({ moves }) => moves[0].san).join()).not.toContain(":");
    return [position, analysis, (await study("diagram", place)).text];
  };
  expect(await seen("muumMmumuummmmuu")).toEqual(await seen("ummuMummmmuuuumm"));
});

test("analysis streams, and a new task replaces the old", async () => {
  const { begin, finish, messages } = await openStudy(server);
  begin({ id: 1, task: "analyse", variant: "feeble", seconds: 30 });
  await expect.poll(() => messages.length).toBeGreaterThan(1);
  const last = await finish({
    id: 2,
    task: "analyse",
    variant: "feeble",
    fen: "2kR2/6/6/6/6/K5 w - - 0 1 c6=n",
    depth: 4,
  });
  expect(last).toMatchObject({ id: 2, done: true, analysis: { score: { mateIn: 1 } } });
  expect(last.analysis.lines[0].moves[0]).toEqual({ move: "d6=w", san: "Rd6=W#", kind: "turn" });
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(0);
});

test("a game against the computer goes on while every analyst is busy", async () => {
  for (let i = 0; i < 6; i++)
    (await openStudy(server)).begin({ task: "analyse", variant: "chess", seconds: 30 });
  await expect.poll(() => metric(server, "toothless_analyses")).toBe(6);
  const game = await Game.create(server, { variant: "chess", opponent: "computer", level: 8 });
  await game.play("e4");
  await game.reachesPly(2);
  expect(await metric(server, "toothless_analyses")).toBe(6);
});

test.each([
  ["feint", `${ARRAY} muumMmumuummmmuu${WHITES}`, "e4 e5 Nf3 Qh4 g3 Qg4 -- Nc6"],
  ["losalamos", "", "c3 d4"],
])("a %s review is the same in shares as whole", async (variant, fen, moves) => {
  const task = { task: "review", variant, fen, moves: moves.split(" ") };
  const [whole, ...shares] = await Promise.all(
    [task, ...sharesOf(task)].map(async (each) => (await openStudy(server)).finish(each)),
  );
  expect(shares[0].review.moves.length).toBeLessThan(task.moves.length);
  expect(joined(shares, task.moves.length).review).toEqual(whole.review);
  expect(joined([undefined, ...shares.slice(1)], 9)).toEqual({ progress: { done: 6, total: 9 } });
});

test("a bad task gets its cause, and the socket goes on", async () => {
  const { finish, messages } = await openStudy(server);
  expect((await finish({ task: "dance" })).error).toMatch(/analyse or review/);
  expect((await finish({ task: "review", variant: "chess", moves: ["e5"] })).error).toMatch(
    /move 1/,
  );
  expect((await finish({ task: "review", variant: "chess", share: 1 })).error).toMatch(/share/);
  const { review } = await finish({
    task: "review",
    variant: "chess",
    moves: ["f3", "e5", "g4", "Qh4"],
  });
  expect(review.moves[2]).toMatchObject({ judgement: "blunder", actual: { mateIn: -1 } });
  expect(messages.flatMap(({ progress }) => progress?.done ?? [])).toEqual([0, 1, 2, 3, 4]);
});

test.each([
  ["a node before its parent", { nodes: [{ parent: 0, san: "e4" }] }, /parent/],
  [
    "an illegal variation",
    {
      nodes: [
        { parent: -1, san: "e4" },
        { parent: -1, san: "e5" },
      ],
    },
    /e5/,
  ],
  [
    "a tag that would break out",
    { nodes: [], tags: [{ name: 'A "b"]', value: "" }] },
    /name of a tag/,
  ],
  ["a glyph out of range", { nodes: [{ parent: -1, san: "e4", nags: [256] }] }, /nags/],
])("export refuses %s", async (_name, tree, cause) => {
  const { status, json } = await study("export", { variant: "chess", ...tree });
  expect([status, json.error]).toEqual([400, expect.stringMatching(cause)]);
});

test("every game of a file is imported or explained, and a new game's result is the board's", async () => {
  const { games } = (await study("import", '1. e4 e4 *\n\n[Variant "Feeble"]\n1. a3 *')).json;
  expect(games).toMatchObject([
    { error: expect.stringMatching(/^game 1, line 1/) },
    { variant: "feeble" },
  ]);
  expect((await study("import", " ")).json.error).toMatch(/no games/);
  const nodes = ["f3", "e5", "g4", "Qh4"].map((san, index) => ({ parent: index - 1, san }));
  expect((await study("export", { variant: "chess", nodes })).text).toMatch(
    /Result "0-1"[^]*Qh4# 0-1/,
  );
});
