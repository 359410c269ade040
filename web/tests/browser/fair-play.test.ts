import { expect } from "vitest";
import { Game } from "../support/api";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { Caller, gameBetween, newEvent, newPlayer, signIn } from "../support/club";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, PHONE]] = SMALL_PHONES;
const nobody = new Caller(server);

/** Counts the notes that the page plays. */
function listen({ page }) {
  return page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...given) {
      window.notes++;
      start.apply(this, given);
    };
  });
}
const notesOf = ({ page }) => page.evaluate(() => window.notes);

async function eventOfTwo(terms) {
  const event = await newEvent(server, { clock: { initial: 6000 }, ...terms });
  const players = [await newPlayer(server), await newPlayer(server)];
  for (const player of players) await player.must(`${event.path}/entrants`, {});
  return [event, ...players];
}

serverTest(
  "someone who is playing the computer is called to their round, and told of a forfeit",
  async () => {
    const [event, player, other] = await eventOfTwo({ variant: "feint" });
    const visitor = await visit(PHONE);
    await listen(visitor);
    const clock = { initial: 6000 };
    const { id } = await player.must("/games", {
      variant: "chess",
      color: "white",
      opponent: "computer",
      clock,
    });
    await signIn(visitor, player, `/game/${id}`);
    await visitor.tap("e2");
    const before = await notesOf(visitor);
    await event.must(`${event.path}/rounds`, {});
    await visitor.sees("Your round has begun.");
    await expect.poll(() => notesOf(visitor)).toBeGreaterThan(before);
    await visitor.inspect("summons");
    await visitor.page.evaluate(() => scrollTo(0, 2000));
    await visitor.seesTogether(visitor.button("Go to the game"));
    await visitor.press("Go to the game");
    await visitor.button("Confirm marks").waitFor();
    expect(await visitor.button(/Abort|Go to the game/).count()).toBe(0);

    await other.must("/me/delete", {});
    await visitor.sees("You won");
    await visitor.sees("Black left the server, so White wins by forfeit");
    await visitor.inspect("forfeit");
  },
);

serverTest(
  "a host with no name stays in the lobby on other pages, and is told when it is taken",
  async () => {
    const host = await visit(PHONE);
    await listen(host);
    await host.start(
      ["Chess", "Anyone"].map((name) => new RegExp(`^${name}`)),
      { minutes: "90" },
    );
    const id = host.page.url().split("/").pop();
    const isListed = async () =>
      (await nobody.must("/lobby")).challenges.some((it) => it.id === id);
    await host.sees("Your challenge is in the lobby");
    await host.page.goto("about:blank");
    await expect.poll(isListed).toBe(false);
    await host.page.goto(`${server.url}/rules/chess`);
    await host.touch(host.page.getByRole("heading").first());
    await expect.poll(isListed).toBe(true);

    await nobody.must(`/games/${id}/join`, {});
    await host.sees("Your challenge was accepted.");
    await expect.poll(() => notesOf(host)).toBeGreaterThan(0);
    await host.press("Go to the game");
    await host.button("Abort").waitFor();
    await host.page.goBack();
    await host.page.getByRole("heading", { level: 1 }).waitFor();
    expect(await host.button("Go to the game").count()).toBe(0);
  },
);

serverTest(
  "the home page puts a waiting game first from any page, and drops a seat that has moved",
  async () => {
    const games = [];
    for (let count = 0; count < 13; count++)
      games.push(await Game.begin(server, { variant: "chess" }));
    for (const game of games.slice(1)) await game.play("e4");
    const visitor = await visit(PHONE);
    await visitor.page.goto(`${server.url}/healthz`);
    await visitor.page.evaluate(
      (seats) => localStorage.setItem("toothless.seats", seats),
      JSON.stringify(games.map(({ id, tokens }) => [id, { white: tokens.white }])),
    );
    await visitor.page.goto(server.url);
    const listed = () =>
      visitor.page
        .locator("[aria-label='My games'] a")
        .evaluateAll((links) => links.map(({ href }) => href.split("/").pop()));
    await expect
      .poll(async () => (await listed()).slice(0, 2))
      .toEqual([games[0].id, games[12].id]);
    const { code } = await games[12].must("white", "transfer", {});
    await nobody.must(`/games/${games[12].id}/claim`, { code });
    await games[1].play("e5");
    await expect
      .poll(async () => (await listed()).slice(0, 3))
      .toEqual([games[1].id, games[0].id, games[11].id]);
    await visitor.press("Older");
    await expect.poll(listed).toEqual([games[3].id, games[2].id]);
  },
);

serverTest("an open page loses a deleted player's name and messages", async () => {
  const [stays, leaves] = [await newPlayer(server), await newPlayer(server, "Fleeting")];
  const game = await gameBetween(stays, leaves);
  await leaves.must(`${game.path}/chat`, { text: "Remember me" });
  await leaves.must(`${game.path}/resign`, {});
  const visitor = await signIn(await visit(PHONE), stays, `/game/${game.id}`);
  await visitor.sees("Remember me");
  await leaves.must("/me/delete", {});
  await expect
    .poll(() => visitor.page.locator("main").textContent())
    .not.toMatch(/Fleeting|Remember me/);
});

serverTest(
  "an organiser corrects names, undoes a removal, swaps players and takes a round back",
  async () => {
    const [event] = await eventOfTwo({ rounds: 5 });
    const organiser = await visit(PHONE, /status of 409/);
    const { page } = organiser;
    await page.goto(`${server.url}${event.path}#organiser=${event.token}`);
    await organiser.touch(page.getByText("Add typed names"));
    await page.getByLabel("Names, one on each line").fill("Anm\nBoris");
    await organiser.press("Add entrants");
    await organiser.sees("4 players can play only 3 rounds of the 5");
    await organiser.press("Correct Anm");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("boris");
    await organiser.press("Save");
    await page.getByRole("dialog").getByText("has already entered").waitFor();
    await organiser.press("Cancel");
    await organiser.press("Correct Anm");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("Ann");
    await organiser.press("Save");
    await organiser.press("Remove Ann");
    await organiser.button("Undo removing Ann").waitFor();
    await organiser.inspect("event-removed");
    await organiser.press("Undo removing Ann");
    await organiser.button("Remove Ann").waitFor();

    const boards = async () =>
      (await nobody.must(event.path)).rounds.flat().map(({ white, black }) => [white, black]);
    await organiser.press("Pair by hand");
    await organiser.multiClick(organiser.button("Start with these pairs"), 2);
    await expect.poll(boards).toEqual([
      [1, 2],
      [3, 4],
    ]);
    await organiser.press("Swap players");
    await organiser.press("Ann");
    await organiser.inspect("event-by-hand");
    await organiser.press("Boris");
    await organiser.press("Use these pairs");
    await expect.poll(boards).toEqual([
      [1, 2],
      [4, 3],
    ]);
    await organiser.press("Take back round 1");
    await organiser.press("Yes, take it back");
    await organiser.sees("Open for entries");
  },
);

const hasty = sharedServer(["--first-move-seconds", "1"]);
const visitHasty = sharedBrowser(hasty);

serverTest("a game whose other player has left can be claimed", async () => {
  const visitor = await visitHasty(PHONE);
  const game = await Game.begin(hasty, {
    variant: "chess",
    clock: { initial: 20, increment: 600 },
  });
  await game.play("e4 e5 Nf3 Nc6 d4");
  const opponent = await visitHasty();
  await opponent.sit(game, "black");
  await opponent.sees("Your move");
  await visitor.sit(game, "white");
  await visitor.button("Resign").waitFor();
  await opponent.page.close();
  await visitor.sees("Your opponent has left.");
  await visitor.button("Call draw").waitFor();
  await visitor.inspect("claim");
  await visitor.multiClick(visitor.button("Claim win"), 2);
  await visitor.sees("Black left the game, so White wins");
});
