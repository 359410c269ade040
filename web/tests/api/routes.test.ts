import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { call, Game, MARKS, SPEC } from "../support/api";
import { sharedServer } from "../support/server";

const server = sharedServer();

test("the description and the server list the same routes", async () => {
  const described = Object.entries(SPEC.paths).flatMap(([path, item]) =>
    ["get", "post"]
      .filter((method) => item[method])
      .map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect((await call(server, "/api")).json.routes.sort()).toEqual(described.sort());
  expect((await call(server, "/healthz")).status).toBe(200);
});

test("a Feint game goes through its phases", async () => {
  const game = await Game.create(server, { variant: "feint", color: "black" });
  expect(await game.view("black")).toMatchObject({ phase: "waiting", legal: [], clock: null });
  await game.join();
  expect((await game.view("white")).fen).toMatch(/ \?{4}M\?{23}M\?{3}$/);
  const { suggested, random } = await game.must("white", "suggestion");
  expect(random).toHaveLength(8);
  expect(await game.must("white", "marks", { squares: suggested })).toMatchObject({
    phase: "marking",
    legal: [],
  });
  await game.must("black", "marks", { squares: MARKS.black });
  expect((await game.view("white")).legal).toHaveLength(20);
  await game.play("e4 e5");
  expect(await game.must("white", "resign", {})).toMatchObject({
    phase: "over",
    result: "0-1",
    reason: "resignation",
  });
  expect((await game.view("spectator")).fen).not.toContain("?");
  expect((await game.must("spectator", "positions/1")).history).toEqual(["e4"]);
});

describe("a refusal has a reason, and changes nothing", () => {
  const move = (text, ply = 2) => ({ move: text, ply });
  test.each([
    ["a wrong token", "stranger", "moves", move("Nxd5"), 401, /holds no seat/],
    ["a wrong token, only looking", "stranger", "", undefined, 401, /holds no seat/],
    ["no token", "spectator", "moves", move("Nxd5"), 401, /only a player/],
    ["a move out of turn", "black", "moves", move("e5"), 409, /White's move/],
    ["a stale ply", "white", "moves", move("e4", 0), 409, /at ply 2, not 0/],
    ["no ply", "white", "moves", { move: "e4" }, 400, /"ply"/],
    ["an illegal move", "white", "moves", move("e5"), 400, /cannot reach e5/],
    ["a true status suffix", "white", "moves", move("Nxd5:mm"), 400, /without a status suffix/],
    ["a false status suffix", "white", "moves", move("c3d5:mu"), 400, /without a status suffix/],
    ["a second marking", "white", "marks", { squares: MARKS.white }, 409, /final/],
    ["malformed JSON", "white", "moves", '{"move": ', 400, /not valid JSON/],
    ["JSON of the wrong shape", "white", "moves", "[1]", 400, /object/],
    ["a field of the wrong type", "white", "moves", move(4), 400, /"move" must be a string/],
    ["endless nesting", "white", "moves", "[".repeat(9000), 400, /nested/],
    ["an oversized body", "white", "moves", move("x".repeat(200_000)), 413, /too large/],
    ["a late abort", "white", "abort", {}, 409, /too late/],
    ["an early rematch", "white", "rematch", { agree: true }, 409, /not over/],
    ["a position to come", "white", "positions/3", undefined, 400, /no position/],
    ["an unknown route", "white", "undo", {}, 404, /no such route/],
    ["a wrong method", "white", "resign", undefined, 405, /POST/],
  ])("%s", async (_name, who, route, body, status, reason) => {
    const game = await Game.begin(server, { variant: "feint" });
    game.tokens.stranger = "x".repeat(32);
    await game.play("Nc3 d5");
    const before = await game.view("white");
    expect(await game.call(who, route, body)).toMatchObject({
      status,
      json: { error: expect.stringMatching(reason) },
    });
    expect(await game.view("white")).toEqual(before);
  });

  test("invitations, markings and early moves", async () => {
    const game = await Game.create(server, { variant: "feint" });
    expect((await game.call("spectator", "join", { invite: "guess" })).status).toBe(403);
    expect((await game.call("spectator", "join", {})).status).toBe(403);
    await game.join();
    const before = await game.view("white");
    expect((await game.call("spectator", "join", { invite: game.invite })).status).toBe(409);
    expect(
      (await game.call("white", "marks", { squares: MARKS.white.slice(1) })).json.error,
    ).toMatch(/exactly 8/);
    expect((await game.call("white", "marks", { squares: MARKS.black })).status).toBe(400);
    expect((await game.call("white", "moves", move("e4", 0))).json.error).toMatch(
      /must mark first/,
    );
    expect(await game.view("white")).toEqual(before);
  });

  test.each([
    [{ variant: "atomic" }, /unknown variant/],
    [{ variant: "chess", color: "red" }, /"color"/],
    [{ variant: "chess", opponent: "computer", level: 9 }, /"level"/],
    [{ variant: "chess", clock: { initial: 0 } }, /"initial"/],
    [{ variant: "chess", fen: "8/8 w - -" }, /FEN/],
    [{ variant: "chess", fen: "k7/8/8/8/8/8/8/K7 w - -" }, /already over/],
    [{ variant: "feint", fen: "k7/8/8/8/8/8/8/KR6 w - - 0 1 MMm" }, /m and u/],
  ])("a new game of %j", async (body, reason) => {
    expect(await call(server, "/api/games", { body })).toMatchObject({
      status: 400,
      json: { error: expect.stringMatching(reason) },
    });
  });
});

test("a set-up Feint position has no quota", async () => {
  const game = await Game.begin(
    server,
    { variant: "feint", fen: "kr6/8/8/8/8/8/8/KR5Q b - - 0 1 M?M?U" },
    { white: ["b1"], black: [] },
  );
  expect((await game.view("white")).fen).toMatch(/ M\?MmU$/);
});

test("draws and takebacks need consent, and the rules' leave", async () => {
  const game = await Game.begin(server, { variant: "feint" });
  await game.play("Nc3 d5");
  expect((await game.must("white", "takeback", { agree: true })).history).toHaveLength(2);
  expect((await game.must("white", "takeback", { agree: true })).history).toHaveLength(2);
  expect((await game.must("black", "takeback", { agree: true })).history).toEqual([]);
  await game.play("Nc3 d5");
  await game.must("black", "takeback", { agree: true });
  expect((await game.play("Nxd5")).offers.takeback).toBeNull();
  expect((await game.call("white", "takeback", { agree: true })).json.error).toMatch(/revealed/);
  await game.must("white", "draw", { agree: true });
  await game.must("black", "draw", { agree: false });
  expect((await game.must("black", "draw", { agree: true })).result).toBe("*");
  expect((await game.must("white", "draw", { agree: true })).reason).toBe("agreement");

  const feeble = await Game.begin(server, { variant: "feeble" });
  expect((await feeble.call("white", "draw", { agree: true })).json.error).toMatch(/no draws/);
  expect((await feeble.must("white", "check", { move: "Na3" })).objection).toMatch(
    /can only leap to c3/,
  );
});

test("a rematch swaps the colours and keeps the tokens", async () => {
  const game = await Game.begin(server, {
    variant: "losalamos",
    clock: { initial: 60, increment: 1 },
  });
  await game.play("a3");
  expect(await game.must("spectator", "pgn")).toMatch(/TimeControl "60\+1"[^]*1\. a3 \{\[%clk 0:0/);
  await game.must("black", "abort", {});
  await game.must("white", "rematch", { agree: true });
  game.id = (await game.must("black", "rematch", { agree: true })).rematch;
  expect(await game.view("white")).toMatchObject({
    color: "black",
    phase: "playing",
    clock: { black: 60_000 },
  });
});

test("a challenge is listed until it is taken, and then the game is", async () => {
  const game = await Game.create(server, { variant: "chess", opponent: "anyone" });
  const listed = async (list) =>
    (await call(server, "/api/lobby")).json[list].some(({ id }) => id === game.id);
  expect([await listed("challenges"), await listed("live")]).toEqual([true, false]);
  await game.must("spectator", "join", {});
  expect([await listed("challenges"), await listed("live")]).toEqual([false, true]);
  expect((await call(server, `/api/games?ids=none,${game.id}`)).json.games).toMatchObject([
    { id: game.id, turn: "white" },
  ]);
  expect(
    (await call(server, "/api/position?variant=feeble&moves=b1%3Dne+a4")).json.history,
  ).toEqual(["Nb1=NE", "a4"]);
});

test("a seat moves once, and its old socket becomes a spectator's", async () => {
  const game = await Game.begin(server, { variant: "feint" });
  const heard = await game.watch("white");
  const { code } = await game.must("white", "transfer", {});
  const seat = await game.must("spectator", "claim", { code });
  expect((await game.call("spectator", "claim", { code })).status).toBe(403);
  expect((await game.call("white", "")).status).toBe(401);
  await expect.poll(() => JSON.parse(heard.at(-1)).color).toBeNull();
  game.tokens.white = seat.token;
  expect((await game.view("white")).color).toBe("white");
});

test("another site's page can neither post nor listen", async () => {
  const origin = "http://elsewhere.invalid";
  expect(
    (await call(server, "/api/games", { body: { variant: "chess" }, headers: { origin } })).status,
  ).toBe(403);
  const game = await Game.begin(server, { variant: "chess" });
  const [error] = await once(game.socket({ origin }), "error");
  expect(error.message).toMatch(/403/);
});

test.each(["feint", "feeble", "chess", "losalamos"])(
  "the computer opens a game of %s",
  async (variant) => {
    const game = await Game.create(server, {
      variant,
      color: "black",
      opponent: "computer",
      level: 2,
    });
    if (variant === "feint") await game.must("black", "marks", { squares: MARKS.black });
    await expect.poll(async () => (await game.view("black")).history.length).toBe(1);
    expect((await game.view("black")).legal).not.toEqual([]);
  },
);
