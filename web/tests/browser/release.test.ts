// What version 0.2 kept in a browser, and the links that it gave out, as dumped from Chromium.
// The dump is never regenerated: later versions must open it as it is.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game } from "../support/api";
import { awaitReview, gamesOf, movesIn, pgnIn, shared } from "../support/analyst";
import { sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { pageIn, serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const DUMP = readFileSync(new URL("../data/release-storage.json", import.meta.url), "utf8");

/** The dump, with the ids and secrets of like games on this server in place of its own. */
async function dumpForNewGames() {
  const feint = await Game.begin(server, { variant: "feint" });
  await feint.play("e4 e5");
  const chess = await Game.begin(server, { variant: "chess" });
  await chess.play("f3 e5 g4 Qh4");
  const waiting = await Game.create(server, {
    variant: "losalamos",
    opponent: "friend",
    color: "black",
  });
  const { storage, links } = JSON.parse(DUMP);
  const swaps = JSON.parse(storage["toothless.seats"]).flatMap(([id, secrets], index) => {
    const game = [feint, chess, waiting][index];
    const fresh = { ...game.tokens, invite: game.invite };
    return [[id, game.id], ...Object.entries(secrets).map(([name, old]) => [old, fresh[name]])];
  });
  swaps.push([links.seat.split("=")[1], (await feint.must("white", "transfer", {})).code]);
  return JSON.parse(swaps.reduce((text, [old, fresh]) => text.replaceAll(old, fresh), DUMP));
}

async function returningUser(storage) {
  const user = await visit();
  await user.page.goto(`${server.url}/rules/feint`);
  await user.page.evaluate((items) => void Object.assign(localStorage, items), storage);
  return { user, open: (path) => user.page.goto(server.url + path) };
}

serverTest("settings, seats, notes, favourites and progress are all shown", async () => {
  const { storage, links } = await dumpForNewGames();
  const { user, open } = await returningUser(storage);
  await open("/");
  await user.button("Light theme").waitFor();
  await user.button("Turn sound on").waitFor();
  for (const name of [/^Feeble/, "Computer", /^5$/, "Black", "10+5"])
    expect(await user.page.getByRole("radio", { name }).isChecked(), String(name)).toBe(true);
  const mine = user.page.getByRole("region", { name: "My games" }).locator("a[href^='/game/']");
  await expect.poll(() => mine.count()).toBe(3);

  await open(links.game);
  await user.sees(/^Your move/);
  await user.tap("d8");
  expect(await user.page.getByPlaceholder(/private note/).inputValue()).toBe("Surely a bluff");
  await open(links.invitation.split("#")[0]);
  expect(await user.page.getByLabel("Invitation link").inputValue()).toBe(
    server.url + links.invitation,
  );

  await user.start([/^Feint/, "Computer", "White"]);
  await user.press("Queenside é");
  expect(await user.labelOf("b1")).toBe("b1, white knight, marked");
  await open(links.lesson);
  await user.sees(/step 2 of/i);
  await open(links.puzzle);
  await user.sees(/solved 1 of/);
  await expect.poll(() => user.labelOf("f3")).toMatch(/white knight/);
  await open("/editor");
  await expect
    .poll(() => user.page.getByLabel("FEN").inputValue())
    .toBe(
      "rnbqkbnr/ppp1pppp/8/3P3N/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 ????M??????????MUuummmuumuumMmum",
    );
});

test("the analysis board's games move to IndexedDB whole, and once", async () => {
  const { storage, links } = JSON.parse(DUMP);
  const { user, open } = await returningUser(storage);
  const notebook = () => user.page.evaluate(() => localStorage.getItem("toothless.notebook"));
  await open("/analysis");
  await user.seesMove("e4d5");
  expect(await notebook()).toBeNull();
  // As if the page had been closed between storing the games and removing the key.
  await user.page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await user.page.reload();
  await user.seesMove("e4d5");
  await user.page.reload();

  expect(await gamesOf(user)).toEqual(
    [/^Zoë – O'Neil Mar 9, 2024.*0-1$/, /^Feeble/, /^Anonymous.*Chess.*0-1$/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
  expect(pageIn(await shared(user, "Link"))).toBe(links.feint);
  expect(await user.page.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");
  for (const name of ["Engine", "Beliefs"]) {
    expect(await user.page.getByRole("checkbox", { name }).isChecked()).toBe(false);
    await user.page.getByRole("checkbox", { name }).check();
  }
  await user.page.getByRole("radio", { name: "Full" }).check();
  // The engine's belief may follow.
  await expect.poll(() => user.labelOf("d8")).toMatch(/^d8, black queen, marked/);
  const pgn = await pgnIn(user);
  expect(pgn).toMatch(/Event "Club night".*WhiteMarks "a1,d1,f1,h1,c2,d2,e2,f2"/);
  expect(pgn).toContain(
    "{Before the game} 1. e4 $1 {[%clk 0:04:58] [%cal Gd2d4] Best by test} 1... d5 " +
      "(1... Nf6 $14 2. Nc3 ({Or else} 2. e5 Nd5) 2... Nxe4:um {A feint}) (1... c5) " +
      "2. exd5:mm Qxd5:mm $2 0-1",
  );
  await user.press("Games");
  await user.press(/^Feeble/);
  await user.seesMove("c5c4");
  expect(await pgnIn(user)).toContain("1. Nb1=NE c4 $5 {[%cal Ga2a3] Mirrors nothing}");
  // This server never had that game: the link finds the copy that was kept.
  await open(links.review);
  await expect.poll(() => movesIn(user)).toContain("Qh4#");
});

test("where IndexedDB is refused, the games are shown and stay where they were", async () => {
  const { storage } = JSON.parse(DUMP);
  const { user, open } = await returningUser(storage);
  await user.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await open("/analysis");
  await user.seesTogether(user.page.getByText("refuses to store games"));
  expect(await gamesOf(user)).toHaveLength(3);
  expect(await user.page.evaluate(() => localStorage.getItem("toothless.notebook"))).toBe(
    storage["toothless.notebook"],
  );
});

serverTest("each kind of link opens what it named", async () => {
  const { links } = await dumpForNewGames();
  const stranger = await visit();
  const open = (path) => stranger.page.goto(server.url + path);
  await open(links.feeble);
  await stranger.seesMove("c5c4");
  expect(await stranger.labelOf("b1")).toMatch(/north-east/);
  await open(links.feint);
  await stranger.seesMove("e4d5");
  expect(await stranger.labelOf("d1")).toBe("d1, white queen, marked");
  expect(await stranger.labelOf("d8")).toMatch(/unknown/);
  await open(links.review);
  await awaitReview(stranger);
  expect(await movesIn(stranger)).toContain("Qh4#");
  for (const [link, label] of [
    [links.editor, "FEN"],
    [links.newGame, "Starting FEN"],
  ]) {
    await open(link);
    await expect
      .poll(() => stranger.page.getByLabel(label).inputValue())
      .toBe(new URLSearchParams(link.split("#")[1]).get("fen"));
  }
  await open(links.game);
  await stranger.sees("Watching");
  await open(links.seat);
  await stranger.sees(/^Your move/);
  await open(links.invitation);
  await stranger.press(/^Accept/);
  await stranger.sees(/^Your move/);
});
