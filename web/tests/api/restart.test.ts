import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { Game } from "../support/api";
import { EXECUTABLE, sharedServer } from "../support/server";

const server = sharedServer();

test("after a crash every game is as it was, and goes on", async () => {
  const feint = await Game.begin(server, { variant: "feint" });
  await feint.play("e4 d5 exd5");
  await feint.must("white", "draw", { agree: true });
  const waiting = await Game.create(server, { variant: "feeble" });
  const ended = await Game.begin(server, { variant: "chess" });
  await ended.must("black", "resign", {});
  const views = () =>
    Promise.all([feint.view("black"), waiting.view("white"), ended.view("white")]);
  const before = await views();
  const computer = await Game.create(server, { variant: "chess", opponent: "computer", level: 8 });
  await computer.play("e4");

  await server.crash();
  await server.start();
  expect(await views()).toEqual(before);
  await waiting.join();
  expect((await feint.play("e5")).history).toEqual(["e4", "d5", "exd5:um", "e5"]);
  await computer.reachesPly(2);
});

test("a port that is taken is a clear error", () => {
  const { status, stderr } = spawnSync(EXECUTABLE, [
    "serve",
    "--port",
    new URL(server.url).port,
    "--data",
    server.data,
  ]);
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/cannot listen.*--port/)]);
});
