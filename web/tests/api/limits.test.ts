import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { call, Game, metric, openStudy } from "../support/api";
import { ownServer } from "../support/server";

/** Its memory and processor time are capped, so a limit that does not hold kills it. */
const cappedServer = (options = "") =>
  ownServer(options.split(" ").filter(Boolean), [
    "prlimit",
    "--data=400000000",
    "--cpu=30",
  ]).start();

/** A bare connection. `answer` gives all that the server sends before it hangs up. */
async function dial(server, bytes = "") {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.on("error", () => undefined);
  onTestFinished(() => socket.destroy());
  await once(socket, "connect");
  socket.write(bytes);
  const answer = () =>
    new Promise((resolve) => {
      let text = "";
      socket.on("data", (data) => (text += data)).on("close", () => resolve(text));
    });
  return { socket, answer };
}

const head = (path, more) => `POST ${path} HTTP/1.1\r\nHost: x\r\n${more}\r\n\r\n`;
const HEALTH = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n";
const from = (address) => ({ "x-forwarded-for": address });
const create = (server, address, terms) =>
  call(server, "/api/games", { body: { variant: "chess", ...terms }, headers: from(address) });

test("a request that is too large or too deep is refused without being read", async () => {
  const server = await cappedServer();
  for (const bytes of [
    head("/api/games", "Content-Length: 16385"),
    head("/api/study/import", "Content-Length: 99999999999"),
    head("/api/games", `X-Long: ${"x".repeat(9000)}`),
    head("/api/games", "Transfer-Encoding: chunked") + `1000\r\n${"x".repeat(4096)}\r\n`.repeat(5),
    head("/api/games", "Transfer-Encoding: chunked") + `1;${"x".repeat(100_000)}`,
  ])
    expect(await (await dial(server, bytes)).answer()).toMatch(/^HTTP\/1.1 413[^]*too large/);

  const errorFor = async (body) => (await call(server, "/api/study/position", { body })).json.error;
  expect(await errorFor("[".repeat(1_000_000))).toMatch(/nested too deeply/);
  expect(await errorFor(`{${[...Array(80_000).keys()].map((key) => `"${key}":0`)}}`)).toMatch(
    /more than 1000 keys/,
  );
  expect(await errorFor(`{"variant":"\\"${"[".repeat(20)}"}`)).toMatch(/variant/);

  const socket = (await Game.create(server, { variant: "chess" })).socket();
  await once(socket, "open");
  socket.send("x".repeat(17_000));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("only a few large bodies are held at once", async () => {
  const server = await cappedServer();
  for (let i = 0; i < 16; i++)
    await dial(server, head("/api/study/import", "Content-Length: 1000000"));
  const body = `{${"x".repeat(20_000)}} 1. e4 *`;
  expect((await call(server, "/api/study/import", { body })).json.error).toMatch(
    /too many large requests/,
  );
  expect((await call(server, "/api/study/import", { body: "1. e4 *" })).status).toBe(200);
});

test.each([
  ["--connections 5", /^HTTP\/1.1 503[^]*too many connections/],
  ["--client-connections 5", /^HTTP\/1.1 429[^]*already has 5 connections/],
])("with %s, a sixth is told why, until one closes", async (options, refusal) => {
  const server = await cappedServer(options);
  const held = [];
  for (let i = 0; i < 5; i++) held.push(await dial(server));
  expect(await (await dial(server, HEALTH)).answer()).toMatch(refusal);
  held[0].socket.destroy();
  await expect.poll(async () => (await call(server, "/healthz")).status).toBe(200);
});

test("idle and slow connections are closed, and a live WebSocket is not", async () => {
  const server = await cappedServer("--idle-seconds 2 --request-seconds 0.5");
  const game = await Game.begin(server, { variant: "chess" });
  const heard = await game.watch("black");
  const deaf = game.socket({ autoPong: false });
  const deafClosed = once(deaf, "close");
  const [idle, slow] = [await dial(server), await dial(server, "GET /healthz HTTP/1.1\r\nX: ")];
  const drip = setInterval(() => slow.socket.write("x"), 100);
  onTestFinished(() => clearInterval(drip));
  expect(await slow.answer()).toMatch(/^HTTP\/1.1 408[^]*took too long/);
  expect(await idle.answer()).toBe("");
  await deafClosed;
  await game.play("e4");
  await expect.poll(() => heard.at(-1)).toContain('"history":["e4"]');
});

test("clients that never read are cut off, and others are served meanwhile", async () => {
  const server = await cappedServer("--idle-seconds 3");
  const game = await Game.begin(server, { variant: "feint" });
  for (let i = 0; i < 10; i++) {
    await dial(server, "GET /api/puzzles HTTP/1.1\r\nHost: x\r\n\r\n".repeat(2000));
    const socket = game.socket();
    socket.on("error", () => undefined);
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    socket.pause();
    for (let message = 0; message < 3000; message++) socket.send("{}");
  }
  await game.play("e4");
  await expect.poll(() => metric(server, "toothless_connections")).toBe(1);
  expect(await metric(server, "process_resident_memory_bytes")).toBeLessThan(100e6);
});

test("a client that closes its half of the connection is still answered", async () => {
  const { socket, answer } = await dial(await cappedServer(), HEALTH);
  socket.end();
  expect(await answer()).toMatch(/^HTTP\/1.1 200/);
});

test("new games are counted by address, which only a trusted proxy can name", async () => {
  const statuses = async (options, addresses) => {
    const server = await cappedServer(`--client-games 1 ${options}`);
    const answers = [];
    for (const address of addresses) answers.push(await create(server, address));
    expect(answers.at(-1).json.error).toMatch(/its 1 new games an hour: try again in 3\d{3} s/);
    return answers.map(({ status }) => status);
  };
  const two = ["192.0.2.1", "192.0.2.2"];
  expect(await statuses("", two)).toEqual([201, 429]);
  expect(await statuses("--trust-proxy 192.0.2.9", two)).toEqual([201, 429]);
  expect(
    await statuses("--trust-proxy 127.0.0.1", [
      ...two,
      "192.0.2.3, 192.0.2.2",
      "2001:db8::1",
      "2001:db8::2",
      "::ffff:192.0.2.1",
    ]),
  ).toEqual([201, 201, 429, 201, 429, 429]);
});

test("once its engine time is spent a client gets no more, but can finish its games", async () => {
  const server = await cappedServer("--client-engine-seconds 2 --trust-proxy 127.0.0.1");
  const game = await Game.create(server, { variant: "chess", opponent: "computer", level: 1 });
  const { finish } = await openStudy(server);
  const analyse = async () =>
    (await finish({ task: "analyse", variant: "chess", seconds: 0.6 })).error;
  await expect.poll(analyse, { timeout: 60_000 }).toMatch(/2 seconds of engine time an hour/);
  expect((await create(server, "", { opponent: "computer" })).status).toBe(429);
  expect((await create(server, "")).status).toBe(201);
  expect((await create(server, "192.0.2.1", { opponent: "computer" })).status).toBe(201);
  await game.play("e4");
  await game.reachesPly(2);
  expect((await game.call("white", "takeback", { agree: true })).status).toBe(429);
});

test("finished analyses give their memory back", async () => {
  const server = await cappedServer("--engines 1");
  // The computer's own table is made while the server starts, and is there once it has moved.
  const game = await Game.create(server, { variant: "chess", opponent: "computer", level: 1 });
  await game.play("e4");
  await game.reachesPly(2);
  const resident = () => metric(server, "process_resident_memory_bytes");
  const before = await resident();
  const pages = await Promise.all([1, 2, 3, 4].map(() => openStudy(server)));
  for (const variant of ["feint", "feeble", "feint"]) {
    const answers = pages.map(({ finish }) => finish({ task: "analyse", variant, seconds: 0.2 }));
    for (const answer of await Promise.all(answers)) expect(answer.done).toBe(true);
  }
  await expect.poll(resident).toBeLessThan(before + 15e6);
});

test("an abandoned challenge expires, and an invitation does not so soon", async () => {
  const server = await cappedServer("--challenge-minutes 0.01");
  const invitation = await Game.create(server, { variant: "chess", opponent: "friend" });
  const challenge = await Game.create(server, { variant: "chess", opponent: "anyone" });
  await expect.poll(async () => (await call(server, "/api/lobby")).json.challenges).toEqual([]);
  expect(await challenge.view("white")).toMatchObject({ phase: "over", reason: "aborted" });
  await invitation.join();
});

test("the defaults let a club of 200 play from one address", async () => {
  const server = await cappedServer();
  for (let table = 0; table < 100; table++) {
    const game = await Game.begin(server, { variant: "feeble" });
    await Promise.all([
      game.watch("white"),
      game.watch("black"),
      dial(server),
      dial(server),
      dial(server),
      dial(server),
    ]);
    await game.play("a3");
  }
  expect(await metric(server, "toothless_connections")).toBeGreaterThan(600);
});
