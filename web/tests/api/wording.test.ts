// The page words refusals and endings from their codes. In English it says what the server says.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { levelDescriptions } from "../../src/platform/api/traits";
import { endingText } from "../../src/platform/messages/endings";
import { causeText, refusalText, WORDINGS } from "../../src/platform/messages/refusals";
import { call } from "../support/api";
import { sharedServer } from "../support/server";

const server = sharedServer();
const study = async (route, body) => (await call(server, `/api/study/${route}`, { body })).json;

test("every code and detail has a message, and no message is for one that has gone", () => {
  const folder = new URL("../../../src/toothless/", import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("\n");
  // One for several reasons is worded by those, and no route gives bad-input.
  const used = source.match(/(?<=(?<!forAll\(\s*)")(?!bad-input)[\w/-]+(?="_code)/g);
  const codes = used.map((name) => name.split("/")[0]);
  expect(Object.keys(WORDINGS).sort()).toEqual([...new Set([...used, ...codes])].sort());
});

test.each([
  [
    "chess",
    "",
    "",
    "Nc4 Ke2 Bc4 Bc2 Ra3 Rb3 Qe3 Ke3 e5 exd3 e2d4 O-O Nd2 e7e5 e4e5 Ne2e4 Ncd4 N3d4",
  ],
  ["chess", "", "", "e2e2 e4=Q b1=ne zz e4:xx"],
  ["chess", "", "e4 e5", "e5 e4e6"],
  ["chess", "", "d4 e6 Nc3 Bb4", "Nc3e4"],
  ["chess", "", "e4 e6 d4 Bb4+", "a3 Kd2"],
  ["chess", "4kr2/8/8/8/8/8/8/R3K2R w K - 0 1", "", "O-O O-O-O Qd1"],
  ["chess", "4k3/P7/8/8/8/8/8/N1N1K3 w - - 0 1", "", "a8 a8=K Nb3 O-O"],
  ["losalamos", "", "", "O-O a4 h8"],
  ["feeble", "", "", "a2=e b1=n b1=s Kc2 Nb1a4 a3=ne"],
  ["feeble", "", "a1=w a4", "a1b1"],
  ["feeble", "", "a1=w a6=e a1=n", "a6=s"],
  ["feint", "4r1k1/8/8/8/8/3p4/4P3/4K3 w - - 0 1 mMmuM", "", "e2d3"],
  ["feint", "6k1/8/8/8/8/3n4/2P5/4K3 w - - 0 1 MmuM", "", "c2d3"],
])("%s from %j after %j refuses %s in the server's words", async (variant, fen, moves, tries) => {
  for (const move of tries.split(" ")) {
    const played = [...moves.split(" ").filter(Boolean), move];
    const refusal = await study("position", { variant, fen, moves: played });
    expect(refusal.error, move).toBeDefined();
    expect(refusalText(refusal)).toBe(refusal.error);
  }
});

test.each([
  ["chess", "8/8 w"],
  ["chess", "8/8 w - -"],
  ["chess", "k7/8/8/8/8/8/8/K6z w - -"],
  ["chess", "k7/8/8/8/8/8/8/K5 w - -"],
  ["chess", "8/8/8/8/8/8/8/K7 w - -"],
  ["chess", "k7/8/8/8/8/8/8/K6P w - -"],
  ["chess", "k6R/8/8/8/8/8/8/K7 w - -"],
  ["chess", "k7/8/8/8/8/8/8/K7 x - -"],
  ["chess", "k7/8/8/8/8/8/8/K7 w K -"],
  ["chess", "k7/8/8/8/8/8/8/K7 w - - 0 1 more"],
  ["feint", "k7/8/8/8/8/8/8/K7 w - - 0 1 M"],
  ["feint", "k7/8/8/8/8/8/8/K7 w - - 0 1 Mu"],
  ["feeble", "k5/6/6/6/6/KR4 w - - 0 1 b1=ne 0,0"],
  ["feeble", "k5/6/6/6/6/KR4 w - - 0 1 - 9,0"],
])("the %s FEN %s is refused in the server's words", async (variant, fen) => {
  const { refusal } = await study("check", { variant, fen });
  expect(refusalText(refusal)).toBe(refusal.error);
});

test("what is wrong in a file, and what was mended, is placed and worded as the server has it", async () => {
  const games = [
    '[Variant "Feint"]\n[WhiteMarks "a1"]\n*',
    "1. e4 e5\n2. Nc4 *",
    '[Result "1-0"]\n1. f3 e5 2. g4 Qh4# 1-0',
    '[Result "1-0"]\n1. e4 0-1',
    '[Variant "Feeble Los Alamos"]\n1. a3 1/2-1/2',
    '[FEN "k7/8/8/8/8/8/8/K6R w K - 0 1"]\n*',
    '[White "a"]\n1. e4 {open',
  ];
  const answers = (await study("import", games.join("\n\n"))).games;
  expect(answers.map((game) => (game.error ? [game] : game.mended).map(refusalText))).toEqual(
    answers.map((game) => (game.error ? [game.error] : game.warnings)),
  );
  expect(answers.map((game) => game.mended?.length ?? 1)).toEqual(games.map(() => 1));
  expect(causeText(answers[1])).toMatch(/^the knight on b1 cannot reach c4.*; the knight on g1/);
});

test.each([
  ["chess", "", "f3 e5 g4 Qh4#"],
  ["chess", "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1", "Qc7"],
  ["chess", "k7/8/8/8/8/8/p7/K7 w - - 0 1", "Kxa2"],
  ["feeble", "k5/3K2/6/6/6/6 w - - 0 1 - 0,0", "Kd6"],
])("the ending of %s from %j by %s", async (variant, fen, moves) => {
  const position = await study("position", { variant, fen, moves: moves.split(" ") });
  expect(endingText(position)).toBe(position.ending);
});

test("the levels are described as the server describes them", async () => {
  expect(levelDescriptions()).toEqual((await call(server, "/api/variants")).json.levels);
});

test("a code that this page does not know keeps the server's sentence", () => {
  expect(refusalText({ code: "newer", error: "that is new" })).toBe("that is new");
  expect(refusalText({ code: "game-over", detail: "newer", error: "-" })).toBe("the game is over");
});
