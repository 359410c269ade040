import { describe, expect, test } from "vitest";
import { Game, MARKS } from "../support/api";
import { DESKTOP, sharedBrowser, SMALL_PHONES } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const clock = { initial: 600, increment: 5 };
/** Black's queen runs from an unmarked knight, and Black's unmarked bishop falls to it. */
const SKIRMISH = "b1c3 d7d5 c3d5 d8d5 a2a3 d5e5 g1f3 e5d6 h2h3 c8g4 a3a4 g4f3";

describe.each([["desktop", DESKTOP], ...SMALL_PHONES])("in view together, %s", (_name, device) => {
  async function expectScreen(player, name, ...actions) {
    const clocks = ["White", "Black"].map((side) => player.page.getByRole("timer", { name: side }));
    await player.seesTogether(".board-frame", ...clocks, ...actions);
    await player.inspect(name);
  }

  serverTest("a Feint game, from the home page to its end", async () => {
    const game = await Game.create(server, { variant: "feint", clock });
    const [host, guest] = [await visit(device), await visit({ ...device, colorScheme: "dark" })];
    await host.sit(game, "white");
    await expectScreen(host, "table-waiting", host.button("Copy"));
    await guest.page.goto(`${server.url}/game/${game.id}#invite=${game.invite}`);
    await expectScreen(guest, "table-invitation", guest.button("Accept"));
    await guest.page.close();
    await game.join();

    await host.button("Confirm marks").waitFor();
    await host.tap(...MARKS.white);
    await expectScreen(host, "table-marking", host.button("Confirm marks"), ".counts", ".deadline");
    await host.seesTogether(host.page.getByText("Tap the pieces"));
    await host.press("Confirm marks");
    await game.must("black", "marks", { squares: MARKS.black });
    await host.sees("Your move");
    await host.seesTogether(".board-frame", ".deadline");
    await game.play(SKIRMISH);
    await host.sees("A feint!");
    await expectScreen(host, "table-play", ".stepper", ".event", ".lost");
    await game.must("black", "draw", { agree: true });
    await host.seesTogether(".board-frame", ".clock", host.button("Accept"));
    await game.must("black", "resign", {});
    await host.page.locator(".bluffs button").first().waitFor();
    await expectScreen(host, "table-over", ".stepper", ".status h2", host.button("Rematch"));

    await host.page.goto(server.url);
    await host.page.getByRole("link", { name: /Won 1-0/ }).waitFor();
    await host.seesTogether(".games label:has(.diagram svg)", "button.start");
    await host.inspect("table-home");
  });

  serverTest("the cover, and a Feeble game", async () => {
    const pair = await visit(device);
    const feint = await Game.begin(server, { variant: "feint", opponent: "local", clock });
    await feint.play("b1c3 d7d5 c3d5");
    await pair.sit(feint, "white", "black");
    await expect.poll(() => pair.button("I am Black").isEnabled()).toBe(true);
    await expectScreen(pair, "table-cover", pair.button("I am Black"));

    const feeble = await Game.begin(server, { variant: "feeble", clock });
    await feeble.play("d2d3 e5e4 d3e4 b6=se");
    await pair.sit(feeble, "white");
    await pair.sees("Their knight on b6 turned south-east.");
    await pair.tap("c1");
    await expectScreen(pair, "table-feeble", ".stepper", ".status h2");
    await feeble.must("white", "resign", {});
    await pair.sees("You lost");
    await pair.seesTogether(".board-frame", ".clock", ".stepper", pair.button("Rematch"));
  });
});

serverTest("Feint's count, events, markings and bluffs", async () => {
  const game = await Game.begin(server, { variant: "feint" });
  const white = await visit();
  const textOf = async (role, name) =>
    (await white.page.getByRole(role, { name }).innerText()).replace(/\s+/g, " ");
  await white.sit(game, "white");
  await game.play(SKIRMISH);
  await white.sees("A feint! Their unmarked bishop fell attacking your unmarked knight.");
  await white.page.getByLabel("Black has lost: marked pawn and unmarked bishop").waitFor();
  await white.page.getByLabel("White has lost: marked knight").waitFor();
  await white.sees("2 of 8 marks found");
  await white.sees("7 marks left");
  expect(await textOf("group", "Black’s count")).toBe(
    "Known of Black Marked 2 of 8 Marked pawns 1 of 4+ Unmarked 1 of 7",
  );
  expect(await textOf("group", "White’s count")).toBe(
    "What you have shown Marked 1 of 8 Marked pawns 0 of 4+ Unmarked 1 of 7",
  );
  await white.press(/^Nxd5/);
  await white.sees("Your knight took their marked pawn.");
  await white.sees("1 of 8 marks found");

  await game.must("black", "resign", {});
  await white.sees("You won");
  for (const [name, color] of [
    ["Your marking", "white"],
    ["Their marking", "black"],
  ]) {
    const marked = white.page.getByRole("list", { name }).getByLabel(/(?<!king), marked$/);
    await marked.first().waitFor();
    const squares = await marked.evaluateAll((items) =>
      items.map((item) => item.title.slice(0, 2)),
    );
    expect(squares.sort()).toEqual([...MARKS[color]].sort());
  }
  await white.page.locator(".bluffs button", { hasText: /knight.*queen/ }).click();
  await expect.poll(() => white.labelOf("e5")).toMatch(/black queen/);
  expect(await white.labelOf("f3")).toMatch(/white knight/);
});

serverTest("other games show what is lost, and who is ahead", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.play("e2e4 d7d5 e4d5 d8d5 b1c3 a7a6 c3d5");
  const black = await visit();
  await black.sit(game, "black");
  await black.sees("Their knight took your queen.");
  await black.page.getByLabel("Black has lost: pawn and queen").waitFor();
  expect(await black.page.locator(".far .standing").textContent()).toBe("+9");
  expect(await black.page.locator(".near .standing").count()).toBe(0);
});

serverTest("Feeble's count of plies without progress shows only when it is near", async () => {
  const fen = "k5/6/6/6/6/K5 w - - 149 90";
  const game = await Game.begin(server, { variant: "feeble", fen });
  const player = await visit();
  await player.sit(game, "white");
  await player.sees("How to play");
  expect(await player.page.getByText("No progress").count()).toBe(0);
  await game.play("a1a2");
  await player.sees("150 plies with no capture or pawn move. At 200, White wins.");
});

serverTest("the legend folds away after two games, and stays as the player leaves it", async () => {
  const player = await visit();
  const legend = player.page.locator(".badge-legend", { hasText: ":mu" });
  for (const isOpen of [true, true, false]) {
    await player.sit(await Game.begin(server, { variant: "feint" }), "white");
    await player.sees("What the badges mean");
    await expect.poll(() => legend.isVisible()).toBe(isOpen);
  }
  await player.page.getByText("What the badges mean").click();
  await player.page.waitForFunction(() => localStorage.getItem("toothless.primer.feint.open"));
  await player.page.reload();
  await legend.waitFor();
});

serverTest("clocks wait for both first moves, which have a deadline of their own", async () => {
  const game = await Game.begin(server, { variant: "chess", clock });
  const black = await visit();
  await black.sit(game, "black");
  await black.sees(/^Opponent has \d:\d\d to move, or the game is aborted/);
  await game.play("e2e4");
  await black.sees(/^You have \d:\d\d to move/);
  const stopped = black.page.getByRole("timer", { name: "stopped" });
  expect(await stopped.allTextContents()).toEqual(["10:00", "10:00"]);
  await black.move("e7e5");
  await black.page.locator(".far .clock.running").waitFor();
  expect(await black.page.locator(".deadline").count()).toBe(0);
});

serverTest("audio wakes on a gesture, and low time sounds once", async () => {
  const game = await Game.begin(server, { variant: "chess", clock: { initial: 12 } });
  const white = await visit();
  // As in Safari, a context stays suspended until it is resumed during an input event.
  await white.page.addInitScript(() => {
    window.pitches = [];
    window.AudioContext = class extends AudioContext {
      state = "suspended";
      async resume() {
        if (window.event instanceof UIEvent) this.state = "running";
      }
    };
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => undefined;
  });
  const alarmNotes = () =>
    white.page.evaluate(() => window.pitches.filter((pitch) => pitch === 880).length);
  await white.sit(game, "white");
  await white.move("e2e4");
  expect(await alarmNotes()).toBe(0);
  await game.play("e7e5");
  await white.page.locator(".near .clock", { hasText: /^0:0[0-8]/ }).waitFor();
  expect(await alarmNotes()).toBe(3);
});

test("the clock's errors are in minutes and seconds, and go when it is changed", async () => {
  const host = await visit();
  await host.page.goto(server.url);
  await host.page.getByText("Another clock").click();
  const alert = host.page.locator("form", { hasText: "Another clock" }).getByRole("alert");
  for (const [label, text, error] of [
    ["Minutes each", "50000", /Minutes each must be .* 43,200/],
    ["Minutes each", "0.001", /Minutes each must be from 0.02/],
    ["Seconds added a move", "-1", /Seconds added a move must be from 0/],
  ]) {
    await host.page.getByLabel("Minutes each").fill("5");
    await expect.poll(() => alert.textContent()).toBe("");
    await host.page.getByLabel(label).fill(text);
    await host.press("Play the computer");
    await host.sees(error);
  }
});
