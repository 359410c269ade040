import { expect } from "vitest";
import { Game } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser, SMALL_PHONES } from "../support/browser";
import { gameBetween, newPlayer, signIn } from "../support/club";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const FAILED_REQUEST = /Failed to load resource/;

/** Until `mend` is called, matching requests fail: on their way out, or with `isCarriedOut` on their way back. */
async function breakRequests({ page }, pattern, { isCarriedOut = false } = {}) {
  let isBroken = true;
  await page.route(pattern, async (route) => {
    if (!isBroken) return route.continue();
    if (isCarriedOut) await route.fetch();
    return route.abort();
  });
  return () => (isBroken = false);
}

const seesNoTrouble = ({ page }) =>
  page.getByText("cannot be reached").waitFor({ state: "detached" });

serverTest("an invitation shows its terms, and seats nobody until it is accepted", async () => {
  const game = await Game.create(server, {
    variant: "chess",
    clock: { initial: 300, increment: 3 },
  });
  const [guest, late] = [await visit(PHONE), await visit()];
  for (const { page } of [guest, late])
    await page.goto(`${server.url}/game/${game.id}#invite=${game.invite}`);
  await guest.sees("Chess · 5+3 · You play Black");
  await guest.page.reload();
  await guest.button("Accept").waitFor();
  expect((await game.view("white")).phase).toBe("waiting");
  await guest.press("Accept");
  await guest.button("Abort").waitFor();
  expect(guest.page.url()).not.toContain("#");
  await late.sees("This invitation has been used");
});

serverTest("a join whose answer is lost gets its seat, even after a reload", async () => {
  const game = await Game.create(server, { variant: "chess", color: "black" });
  const guest = await visit(PHONE, FAILED_REQUEST);
  const mend = await breakRequests(guest, /\/join$/, { isCarriedOut: true });
  await guest.page.goto(`${server.url}/game/${game.id}#invite=${game.invite}`);
  await guest.press("Accept");
  await guest.sees("cannot be reached");
  await guest.page.reload();
  await guest.sees("cannot be reached");
  mend();
  await guest.move("e2e4");
  await seesNoTrouble(guest);
});

serverTest("a new game whose answer is lost is made once", async () => {
  const host = await visit(DESKTOP, FAILED_REQUEST);
  const made = new Set();
  let isBroken = true;
  await host.page.route(/\/api\/games$/, async (route) => {
    const response = await route.fetch();
    made.add((await response.json()).id);
    await (isBroken ? route.abort() : route.fulfill({ response }));
    isBroken = false;
  });
  await host.start([/^Chess/, "One device"]);
  expect([...made]).toEqual([host.page.url().split("/").at(-1)]);
  await host.tap("e2", "e4");
  await expect.poll(() => host.labelOf("e4")).toBe("e4, white pawn");
  await host.tap("e7", "e5");
  await expect.poll(() => host.moves()).toEqual(["e4", "e5"]);
});

serverTest("the home page, a new game, a move and a step back all try again", async () => {
  const player = await visit(DESKTOP, FAILED_REQUEST);
  let mend = await breakRequests(player, /\/api\/lobby/);
  await player.page.goto(server.url);
  await player.sees("cannot be reached");
  mend();
  await player.sees("Nobody is waiting");
  await seesNoTrouble(player);

  for (const name of [/^Chess/, "One device"])
    await player.page.getByRole("radio", { name }).check();
  for (const [pattern, act, outcome] of [
    [/\/api\/games$/, () => player.press("Start the game"), "e2, white pawn"],
    [/\/moves$/, () => player.tap("e2", "e4"), "e2, empty"],
    [/\/positions\//, () => player.press("Previous move"), "e2, white pawn"],
    [/\/api\/games\/[^/]+$/, () => player.page.reload(), "e2, empty"],
  ]) {
    mend = await breakRequests(player, pattern);
    await act();
    await player.sees("cannot be reached");
    mend();
    await seesNoTrouble(player);
    await expect.poll(() => player.labelOf("e2")).toBe(outcome);
  }
  await expect.poll(() => player.moves()).toEqual(["e4"]);
});

serverTest("a takeback whose answer is lost is not asked for twice", async () => {
  const game = await Game.create(server, { variant: "chess", opponent: "computer", level: 1 });
  const player = await visit(DESKTOP, FAILED_REQUEST);
  await player.sit(game, "white");
  for (const move of ["g1f3", "b1c3"]) await player.move(move);
  await player.sees("Your move");
  await breakRequests(player, /\/takeback$/, { isCarriedOut: true });
  await player.press("Take back");
  await expect.poll(async () => (await player.moves()).length).toBe(2);
  await player.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  expect((await game.view("white")).history).toHaveLength(2);
});

serverTest.each([
  ["the home page", () => ""],
  ["the rematch's page", (id) => `/game/${id}`],
])("whoever offered a rematch and left finds their seat from %s", async (_name, pathTo) => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.must("black", "resign", {});
  const player = await visit();
  await player.sit(game, "black");
  await player.press("Rematch");
  await player.sees("You have offered a rematch");
  await player.page.goto(`${server.url}/rules/chess`);
  const { rematch } = await game.must("white", "rematch", { agree: true });
  await player.page.goto(server.url + pathTo(rematch));
  if (!pathTo(rematch)) await player.page.getByRole("link", { name: /as White Your move/ }).click();
  await player.sees("You 0–1 Opponent");
  await player.move("e2e4");
});

serverTest("switching device carries the invitation, and the notes", async () => {
  const [first, second, guest] = [await visit(), await visit(PHONE), await visit()];
  async function moveSeat(from, to) {
    await from.press("Switch device");
    await to.page.goto(await from.page.getByLabel("Seat link").inputValue());
    await from.sees("Your seat has moved");
  }
  await first.start([/^Feint/, "A friend"]);
  await moveSeat(first, second);
  await second.invite(guest);
  await second.press("Suggest");
  await second.press("Confirm marks");
  await second.sees("Your opponent is marking");
  await second.tap("d8");
  await second.page.getByPlaceholder("A private note").fill("50% & #1?");
  await moveSeat(second, first);
  await expect.poll(() => first.labelOf("d8")).toContain("note: 50% & #1?");
  expect(first.page.url()).not.toContain("#");
});

serverTest.each(["token", "name"])(
  "a seat's link is refused in the browser that has the other seat by %s, and still works elsewhere",
  async (holds) => {
    const players = [await newPlayer(server), await newPlayer(server)];
    const game = await gameBetween(...players, { variant: "feint" });
    const [white, other] = [await visit(SMALL_PHONES[0][1], /409/), await visit(DESKTOP, /401/)];
    if (holds === "token") await white.sit(game, "white");
    else await signIn(white, players[0]);
    const { code } = await game.must("black", "transfer", {});
    const link = `${server.url}/game/${game.id}#seat=${code}`;
    await white.page.goto(link);
    await white.sees("That link moves Black's seat, and you already play White here");
    expect(await white.labelOf("d8")).toContain("unknown");
    await white.move("e2e4");
    await game.must("black", "moves", { move: "e7e5", ply: 1 });
    await white.move("g1f3");

    // A key that has stopped working holds no seat.
    await signIn(other, { ...players[0], key: "0".repeat(32) }, link.slice(server.url.length));
    await other.move("b8c6");
  },
);

serverTest("a declined offer is told until the next move", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  await game.play("e2e4 e7e5");
  const white = await visit();
  await white.sit(game, "white");
  for (const [button, offer] of [
    ["Offer draw", "draw"],
    ["Take back", "takeback"],
  ]) {
    await white.press(button);
    await white.button("Withdraw").waitFor();
    await game.must("black", offer, { agree: false });
    await white.sees(`Your opponent declined the ${offer}.`);
  }
  await white.move("g1f3");
  await white.page.getByText("declined").waitFor({ state: "detached" });
});
