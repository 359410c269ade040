import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { call, Game, openStudy, SPEC } from "../support/api";
import { sharedServer } from "../support/server";

const server = sharedServer();
const SOURCE = new URL("../../../src/toothless/", import.meta.url);

function sourceOf(folder) {
  return readdirSync(new URL(folder, SOURCE), { withFileTypes: true })
    .map((entry) =>
      entry.isDirectory()
        ? sourceOf(`${folder}/${entry.name}`)
        : readFileSync(new URL(`${folder}/${entry.name}`, SOURCE), "utf8"),
    )
    .join("\n");
}

test("the description lists every code, and no other", () => {
  const used = new Set(sourceOf(".").match(/(?<=")[\w-]+(?=(\/[\w-]+)?"_code)/g));
  // That of a refusal with no code of its own, which no route may give.
  used.delete("bad-input");
  expect([...SPEC.components.schemas.RefusalCode.enum].sort()).toEqual([...used].sort());
});

test.each(["rules", "game", "app", "club", "server/net"])(
  "%s refuses only with a code",
  (layer) => {
    expect(
      sourceOf(layer).match(/\b(refuse|InputError)\(\s*("[^"]*"(?!_code)|fmt::).*/g),
    ).toBeNull();
  },
);

test("a refusal holds the values of its sentence", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  const refusalOf = async (who, body) => (await game.call(who, "moves", body)).json;
  expect(await refusalOf("black", { move: "e5", ply: 0 })).toEqual({
    error: "it is White's move",
    code: "not-your-turn",
    turn: "white",
  });
  expect(await refusalOf("white", { move: "e4", ply: 3 })).toMatchObject({
    code: "wrong-ply",
    ply: 0,
    given: 3,
  });
  expect(await refusalOf("white", { move: "{a}\n", ply: 0 })).toMatchObject({
    code: "not-a-move",
    move: "{a}\uFFFD",
  });
  expect(await refusalOf("white", { move: 4, ply: 0 })).toMatchObject({
    code: "bad-field",
    field: "move",
  });
});

test("a refusal that is given a place keeps its code and its cause", async () => {
  const body = '[Variant "Feint"]\n[WhiteMarks "a1"]\n*\n\n1. e4 e5\n2. e9 *';
  const { games } = (await call(server, "/api/study/import", { body })).json;
  expect(games).toMatchObject([
    { code: "wrong-number-of-marks", game: 1, tag: "WhiteMarks", side: "white", given: 1 },
    { code: "not-a-move", game: 2, line: 6, move: "e9", turn: "white" },
  ]);
  expect(games[1].cause).toMatch(/^"e9" is not a move/);
  const place = { variant: "chess", fen: "8/8/8/8/8/8/8/K7 w - -" };
  const { refusal, objection } = (await call(server, "/api/study/check", { body: place })).json;
  expect(refusal).toMatchObject({ error: objection, code: "bad-fen", fenField: 1, side: "black" });
});

test("a socket's refusal has a code too", async () => {
  const { finish } = await openStudy(server);
  expect(await finish({ id: 1, task: "analyse", variant: "atomic" })).toMatchObject({
    code: "unknown-variant",
    text: "atomic",
  });
});

test.each([
  ['\uFEFF{"variant":"chess","other":-1.5e-3}', undefined],
  ['{"variant":"atomic","variant":"chess"}', undefined],
  ['{"variant":"chess"}\0 and more', "bad-json"],
  ['{"variant":"\\udc00"}', "bad-json"],
  ['{"variant":"chess","other":1e999}', "bad-json"],
  [`{"variant":"chess","other":0.${"0".repeat(400)}1e-2147483639}`, "bad-json"],
  [`{"variant":"chess","other":${"[".repeat(8)}${"]".repeat(8)}}`, undefined],
  [`{"variant":"chess","other":${"[".repeat(9)}${"]".repeat(9)}}`, "nested-too-deeply"],
])("the body %#", async (body, code) => {
  expect((await call(server, "/api/study/position", { body })).json.code).toBe(code);
});
