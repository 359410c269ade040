// The main things that people do, for every browser. `open` gives a PortableVisitor in a new tab.
import { expect, test } from "vitest";
import { Game, MARKS } from "./api";
import { FEINT_GAME } from "./link";
import { clearDatabase, isKeptOffline, loseDatabase } from "./local";
import { ownHost, SINGLE_FILE } from "./site";

const GAMES = [
  ["chess", "Chess", "black", "f2f3 e7e5 g2g4 d8h4"],
  ["feint", "Feint", "black", "f2f3 e7e5 g2g4 d8h4"],
  ["losalamos", "Los Alamos", "white", "c2c3 d5d4 d2d3 f5f4 b1d2 b6d5 d2e4"],
  ["feeble", "Feeble", "white", "a1=e a6=e d2d3 d5d4 e2e3 d6d5 e3e4 f5e4 d3e4"],
];
const SIDES = ["White", "Black"];

async function playAtOneDevice(player) {
  for (const [variant, title, winner, moves] of GAMES) {
    await player.start(title, "One device");
    for (const side of variant === "feint" ? SIDES : []) {
      await player.liftCover(side);
      await player.mark(MARKS[side.toLowerCase()]);
    }
    for (const [ply, move] of moves.split(" ").entries()) {
      if (variant === "feint") await player.liftCover(SIDES[ply % 2]);
      await player.seesHeading(`${SIDES[ply % 2]} to move`);
      await player.make(move);
    }
    await player.sees(`${winner === "white" ? "White" : "Black"} wins by checkmate`);
  }
}

async function playComputer(player, title, level = "2") {
  await player.start(title, "Computer", level, "White");
  if (title === "Feint") await player.mark(MARKS.white);
  await player.seesHeading("Your move");
  await player.drag("a2", "a3");
  await player.reachesPly(2);
  await player.page.reload();
  await player.reachesPly(2);
  await player.seesPieces();
}

/** From a game that is over. */
async function reviewAndAnalyse(player) {
  await player.press("Review");
  await player.sees("See the review", 70_000);
  await player.click(".tree button");
  await player.click(".lines button");
  await player
    .finds(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))
    .toBe(true);
  await player.page.reload();
  await player.sees("See the review");
}

export function siteJourneys(open) {
  test("from the single file: each variant, a review, and a second tab that follows", async () => {
    const player = await open(SINGLE_FILE);
    await playAtOneDevice(player);
    await reviewAndAnalyse(player);
    for (const [, title] of GAMES) await playComputer(player, title, title === "Chess" ? "8" : "2");
    const other = await open(await player.page.evaluate(() => location.href), player);
    await other.reachesPly(2);
    await player.page.bringToFront();
    await player.press("Take back");
    await other.reachesPly(0);
  }, 150_000);

  test("the button that starts a game stays put as the pointer comes to it", async () => {
    const player = await open(SINGLE_FILE);
    const point = await player.pointOf("button.start");
    await player.page.mouse.move(point.x, point.y);
    expect(await player.pointOf("button.start")).toEqual(point);
  });

  test("from a sub-path, with the network then cut", async () => {
    const host = await ownHost();
    const player = await open(host.url);
    await player.finds(isKeptOffline).toBe(true);
    host.stop();
    await player.page.goto(`${host.url}index.html#/rules/feeble`);
    await player.sees("David Howe");
    await playAtOneDevice(player);
    await playComputer(player, "Feeble");
  }, 150_000);

  test("a game outlasts its database being cleared, and then lost until a reload", async () => {
    const player = await open((await ownHost()).url);
    await player.start("Chess", "One device");
    await player.sees("White to move");
    for (const [ply, [mishap, move]] of [
      [clearDatabase, "e2e4"],
      [loseDatabase, "e7e5"],
    ].entries()) {
      await player.page.evaluate(mishap, "toothless-play");
      await player.make(move);
      await player.reachesPly(ply + 1);
      await player.page.reload();
      await player.reachesPly(ply + 1);
    }
  });
}

export function linkJourney(open) {
  test("the single file and a static host play Feint Chess by link", async () => {
    const white = await open(SINGLE_FILE);
    const black = await open((await ownHost()).url);
    await black.start("Feint", "By link", "Black");
    await black.mark(MARKS.black);
    const invitation = await black.send();
    await white.page.bringToFront();
    await white.paste("Paste a link", invitation);
    await white.press("Accept");
    await white.mark(MARKS.white);
    for (const [ply, move] of FEINT_GAME.slice(0, 6).entries()) {
      const [mover, reader] = ply % 2 === 0 ? [white, black] : [black, white];
      await mover.seesHeading("Your move");
      await mover.make(move);
      await mover.sees("Undo");
      const link = await mover.send();
      await reader.page.bringToFront();
      await reader.paste("Paste their link", link);
      await reader.reachesPly(ply + 1);
    }
  }, 150_000);
}

export function serverJourneys(open, server) {
  test.each(GAMES)(
    "on a server, an invitation to %s ends in mate",
    async (variant, _, color, moves) => {
      const host = color === "white" ? "black" : "white";
      const game = await Game.create(server, { variant, color: host });
      const player = await open(`${server.url}/game/${game.id}#invite=${game.invite}`);
      await player.press("Accept");
      await player.sees("Abort");
      if (variant === "feint") {
        await player.mark(MARKS[color]);
        await game.must(host, "marks", { squares: MARKS[host] });
        await player.sees("White to move");
      }
      for (const [ply, move] of moves.split(" ").entries()) {
        if (SIDES[ply % 2].toLowerCase() === host) {
          await game.play(move);
          continue;
        }
        await player.reachesPly(ply);
        await player.make(move);
        await expect.poll(async () => (await game.view(host)).history.length).toBe(ply + 1);
      }
      await player.sees("You won");
      await player.seesPieces();
      if (variant === "feint") await reviewAndAnalyse(player);
    },
  );

  test("on a server, the computer answers", async () => {
    await playComputer(await open(server.url), "Feint");
  });
}
