import { once } from "node:events";
import { expect, test } from "vitest";
import { call, Game, metric } from "../support/api";
import { ownServer, sharedServer } from "../support/server";

const server = sharedServer();

test("a join or a claim whose answer was lost can be made again, by its maker alone", async () => {
  const game = await Game.create(server, { variant: "chess" });
  const [token, next] = ["a".repeat(32), "b".repeat(32)];
  const join = (body) => game.call("spectator", "join", { invite: game.invite, ...body });
  expect((await join({ token: "short" })).json.error).toMatch(/32 to 64/);
  expect((await join({ token: game.tokens.white })).status).toBe(409);
  for (let time = 0; time < 2; time++)
    expect((await join({ token })).json).toEqual({ token, color: "black" });
  expect((await join({ token: next })).status).toBe(409);

  game.tokens.black = token;
  const { code } = await game.must("black", "transfer", {});
  for (let time = 0; time < 2; time++)
    expect(await game.must("spectator", "claim", { code, token: next })).toEqual({
      token: next,
      color: "black",
    });
  expect((await game.call("spectator", "claim", { code, token })).status).toBe(403);
});

test("a game made with the caller's own token is made once, however often it is asked for", async () => {
  const body = { variant: "chess", color: "random", token: "c".repeat(32) };
  const answers = await Promise.all([1, 2, 3, 4].map(() => call(server, "/api/games", { body })));
  for (const { status, json } of answers) expect([status, json]).toEqual([201, answers[0].json]);
  const game = new Game(server, answers[0].json);
  await game.join();
  const other = await call(server, "/api/games", { body: { ...body, token: "d".repeat(32) } });
  expect(other.json.id).not.toBe(game.id);
});

test("an offer that is declined says so, and one that is withdrawn does not", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.play("e4 e5");
  await game.must("white", "draw", { agree: true });
  expect((await game.must("white", "draw", { agree: false })).declined).toBeNull();
  await game.must("white", "draw", { agree: true });
  await game.must("black", "draw", { agree: false });
  expect((await game.view("white")).declined).toEqual({ offer: "draw", by: "black" });
  expect((await game.play("d4")).declined).toBeNull();
});

test("a run of rematches keeps its score, and each game names the one before", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  const first = game.id;
  await game.must("black", "resign", {});
  await game.must("white", "rematch", { agree: true });
  game.id = (await game.must("black", "rematch", { agree: true })).rematch;
  expect(await game.view("white")).toMatchObject({
    rematchOf: first,
    series: { white: 0, black: 1 },
  });
  await game.must("black", "moves", { move: "e4", ply: 0 });
  await game.must("white", "moves", { move: "e5", ply: 1 });
  await game.must("white", "draw", { agree: true });
  expect((await game.must("black", "draw", { agree: true })).series).toEqual({
    white: 0.5,
    black: 1.5,
  });
  expect((await call(server, `/api/games?ids=${first}`)).json.games).toMatchObject([
    { rematch: game.id, reason: "resignation", board: { size: 8, pieces: { length: 32 } } },
  ]);
});

test("a request that changes nothing writes nothing", async () => {
  const own = await ownServer().start();
  const game = await Game.begin(own, { variant: "chess" });
  await game.play("e4 e5");
  const repeat = async () => {
    await game.must("white", "draw", { agree: true });
    await game.must("black", "takeback", { agree: false });
    return metric(own, "toothless_changes_total");
  };
  expect(await repeat()).toBe(await repeat());
});

test("spectators hear nothing of a socket with a wrong token, or of a player's second one", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.watch("white");
  const heard = await game.watch("spectator");
  for (const token of ["x".repeat(32), game.tokens.white]) {
    const socket = game.socket();
    await once(socket, "open");
    socket.send(JSON.stringify({ token }));
    await once(socket, "message");
    socket.close();
    await once(socket, "close");
  }
  await game.play("e4");
  await expect.poll(() => heard.at(-1)).toContain('"history":["e4"]');
  expect(heard).toHaveLength(2);
});

test("whoever makes no first move has the game aborted, with nobody asking", async () => {
  const own = await ownServer(["--first-move-seconds", "2"]).start();
  const game = await Game.begin(own, { variant: "chess", clock: { initial: 1 } });
  const heard = await game.watch("white");
  expect(JSON.parse(heard[0])).toMatchObject({
    abortIn: expect.any(Number),
    clock: { running: null },
  });
  await expect
    .poll(() => JSON.parse(heard.at(-1)))
    .toMatchObject({ result: "*", reason: "aborted" });
});
