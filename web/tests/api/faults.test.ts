import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { call, Game, MARKS, metric } from "../support/api";
import { EXECUTABLE, ownServer } from "../support/server";

const STORES = fileURLToPath(new URL("../../../tests/data/stores", import.meta.url));
const run = (...words) => spawnSync(EXECUTABLE, words, { encoding: "utf8", timeout: 20_000 });
const database = (server) => join(server.data, "toothless.db");

test("a write that fails refuses the move, stops the clocks, and play resumes once there is room", async () => {
  const server = await ownServer().start();
  const limitFiles = (bytes) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const game = await Game.begin(server, { variant: "feint", clock: { initial: 60 } });
  const computer = await Game.create(server, { variant: "feeble", opponent: "computer", level: 1 });
  await game.play("a3 a6");
  const opponentHears = await game.watch("black");
  limitFiles(0);

  const refusals = await Promise.all([
    game.call("white", "moves", { move: "e4", ply: 2 }),
    game.call("white", "moves", { move: "d4", ply: 2 }),
    computer.call("white", "moves", { move: "a3", ply: 0 }),
    call(server, "/api/games", { body: { variant: "chess" } }),
  ]);
  for (const { status, json } of refusals)
    expect([status, json.error]).toEqual([
      503,
      expect.stringMatching(/cannot store.*nothing has changed/),
    ]);
  const stopped = await game.view("white");
  expect(stopped).toMatchObject({ phase: "playing", history: ["a3", "a6"] });
  expect(opponentHears.flatMap((message) => JSON.parse(message).history.slice(2))).toEqual([]);
  expect(await metric(server, "toothless_store_failing")).toBe(1);
  expect(server.log.match(/cannot be stored/g)).toHaveLength(1);
  expect((await game.view("white")).clock).toEqual(stopped.clock);

  limitFiles("unlimited");
  await game.play("Nf3");
  await computer.play("a3");
  await computer.reachesPly(2);
  await server.crash();
  await server.start();
  expect((await game.view("white")).history).toEqual(["a3", "a6", "Nf3"]);
});

test("SIGTERM answers or refuses every request, and leaves one file of games", async () => {
  const server = await ownServer().start();
  const games = await Promise.all(
    [...Array(20)].map(() => Game.begin(server, { variant: "chess" })),
  );
  const socket = games[0].socket();
  await once(socket, "open");
  const closed = once(socket, "close");
  const moves = games.map((game) =>
    game.call("white", "moves", { move: "e4", ply: 0 }).catch(() => ({})),
  );
  await Promise.race(moves);
  expect(await server.stop("SIGTERM")).toBe(0);
  expect((await closed)[0]).toBe(1001);
  expect(readdirSync(server.data)).toEqual(["toothless.db", "toothless.sealed"]);
  const answers = await Promise.all(moves);
  await server.start();
  for (const [index, game] of games.entries())
    expect((await game.view("white")).history).toEqual(answers[index].status === 200 ? ["e4"] : []);
});

test("a second server on the same folder is refused, and the first goes on", async () => {
  const server = await ownServer().start();
  const { status, stderr } = run("serve", "--port", "0", "--data", server.data);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/another server has it open/)]);
  await (await Game.begin(server, { variant: "chess" })).play("e4");
});

test.each([
  [
    "has a page overwritten",
    (bytes) => bytes.fill(0x55, bytes.length - 4096, bytes.length - 4000),
    /damaged/,
  ],
  ["is cut short", (bytes) => bytes.subarray(0, bytes.length - 4096), /damaged/],
  ["is from a newer release", (bytes) => bytes.fill(99, 63, 64), /a newer Toothless/],
  ["is another program's", (bytes) => bytes.fill(0, 60, 64), /other program/],
  ["is no database", (bytes) => bytes.fill(0x55), /not a database/],
])("a database that %s is refused, and left as it was", async (_name, spoil, cause) => {
  const server = await ownServer().start();
  await Promise.all([...Array(40)].map(() => Game.create(server, { variant: "chess" })));
  await server.stop("SIGTERM");
  writeFileSync(database(server), spoil(readFileSync(database(server))));
  const contents = () =>
    readdirSync(server.data).map((name) => [name, readFileSync(join(server.data, name), "hex")]);
  const before = contents();
  const { status, stderr } = run("serve", "--port", "0", "--data", server.data);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(contents()).toEqual(before);
});

test.each(["toothless.db", "."])(
  "a store whose %s is read-only is refused by its path",
  async (name) => {
    const server = await ownServer().start();
    await server.stop("SIGTERM");
    chmodSync(join(server.data, name), 0o500);
    // Root may write anything, unless it gives that up.
    const plainUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
    const [command, ...words] = [
      ...plainUser,
      EXECUTABLE,
      "serve",
      "--port",
      "0",
      "--data",
      server.data,
    ];
    const { status, stderr } = spawnSync(command, words, { encoding: "utf8", timeout: 20_000 });
    chmodSync(server.data, 0o700);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(`${database(server)}: .*cannot be written`),
    ]);
  },
);

test("a backup of a running server restores with its seats and secrets", async () => {
  const [server, restored] = [await ownServer().start(), ownServer()];
  const game = await Game.begin(server, { variant: "feint" });
  await game.play("e4 d5 exd5");
  const before = await game.view("black");
  expect(run("backup", database(restored), "--data", server.data).stdout).toMatch(/Copied 1 game /);
  await game.play("e6");
  expect(statSync(database(restored)).mode & 0o077).toBe(0);
  expect(run("backup", database(restored), "--data", server.data).stderr).toMatch(/already exists/);
  expect(run("backup", join(restored.data, "other"), "--data", STORES).stderr).toMatch(
    /there is no toothless.db/,
  );

  game.server = await restored.start();
  expect(await game.view("black")).toEqual(before);
  await game.play("Nf6");
});

// Every released format has a file here, made by the release that wrote it.
test.each(readdirSync(STORES).filter((name) => name.endsWith(".db")))(
  "%s opens whole",
  async (name) => {
    const server = ownServer();
    copyFileSync(join(STORES, name), database(server));
    await server.start();
    const games = JSON.parse(readFileSync(join(STORES, name.replace(".db", ".json")), "utf8"));
    for (const { id, token, view, pgn } of games) {
      const game = new Game(server, { id, token, color: "white" });
      expect(await game.view("white")).toMatchObject(view);
      expect(await game.must("white", "pgn")).toBe(pgn);
      if (view.phase === "playing") await game.must("white", "resign", {});
    }
    expect(games).toHaveLength(7);
  },
);

test.each([4, 5])(
  "the players, ratings, chat and events of format %i open whole",
  async (format) => {
    const server = ownServer();
    copyFileSync(join(STORES, `format-${format}.db`), database(server));
    await server.start();
    const calls = JSON.parse(readFileSync(join(STORES, "format-4-club.json"), "utf8"));
    for (const { path, answer, ...request } of calls) {
      const { json, text } = await call(server, `/api${path}`, request);
      expect({ path, answer: json ?? text }).toMatchObject({ path, answer });
    }
    expect(calls).toHaveLength(7);
  },
);

test("the metrics tell of no game, seat or client", async () => {
  const server = await ownServer().start();
  const game = await Game.begin(server, { variant: "feint" });
  await game.watch("white");
  const { text } = await call(server, "/metrics");
  for (const line of text.trim().split("\n"))
    expect(line).toMatch(/^# (HELP|TYPE) |^[a-z_]+(\{status="\d+"\})? [\d.e+-]+$/);
  for (const secret of [game.id, game.tokens.white, MARKS.white.join(), "127.0.0.1"])
    expect(text).not.toContain(secret);
  expect(text).toMatch(/^toothless_games_playing 1$[^]*^toothless_websockets 1$/m);
});
