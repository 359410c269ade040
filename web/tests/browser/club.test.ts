import { expect } from "vitest";
import { Game } from "../support/api";
import { PHONE, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { skipTime } from "../support/clock";
import { AWKWARD, Caller, gameBetween, newEvent, newPlayer, signIn } from "../support/club";
import { unpadded } from "../support/languages";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer(["--day-seconds", "6"]);
const visit = sharedBrowser(server);
const REFUSED = /status of 40[19]/;

async function takeName(visitor, name, action = "Take this name") {
  await visitor.page.getByLabel("Your name").fill(name);
  await visitor.multiClick(visitor.button(action), 2);
}

serverTest(
  "a player takes a name, carries on from a second device, and shuts the first out",
  async () => {
    const game = await Game.begin(server, { variant: "feint" });
    const [first, second] = [await visit(PHONE, REFUSED), await visit(undefined, REFUSED)];
    await first.sit(game, "white");
    await first.move("e2e4");
    await first.page.goto(server.url);
    await first.inspect("home-unnamed");
    await takeName(first, AWKWARD);
    await first.page.getByRole("link", { name: "Keep your recovery link" }).tap();
    await first.press("Show my link");
    const link = await first.page.getByLabel("Recovery link").inputValue();
    await first.inspect("account");

    await second.page.goto(link);
    await second.sees(AWKWARD);
    await second.inspect("recovery");
    await second.press("Sign in");
    expect(second.page.url()).not.toContain("key=");
    await game.play("e5");
    await second.press("1 game waits for you");
    expect(await second.labelOf("a1")).toMatch(/, marked/);
    expect(await second.page.locator(".player.near bdi").textContent()).toBe(AWKWARD);
    await first.page.goto(`${server.url}/game/${game.id}`);
    await second.move("g1f3");
    await expect.poll(() => first.moves()).toEqual(["e4", "e5", "Nf3"]);

    await second.page.goto(`${server.url}/account`);
    await second.press("Replace it");
    await second.press("Yes, replace it");
    await expect.poll(() => second.page.getByLabel("Recovery link").inputValue()).not.toBe(link);
    await first.sees("Watching");
    await expect.poll(() => first.labelOf("a1")).toMatch(/unknown/);
    await first.page.goto(server.url);
    await first.sees("You are no longer signed in");
    await first.page.goto(link);
    await first.sees("it may have been replaced");
    await game.play("Nc6");
    await second.button("1 game waits for you").waitFor();

    const key = (await second.page.getByLabel("Recovery link").inputValue()).split("key=")[1];
    const stored = () => second.page.evaluate(() => JSON.stringify(localStorage));
    expect(await stored()).toContain(key);
    await second.press("Sign out");
    await second.press("Yes, sign out");
    await second.sees("Choose a name");
    expect(await stored()).not.toContain(key);
  },
);

serverTest(
  "a rated challenge by name is played, with chat, and shows on the players' pages",
  async () => {
    const [one, other] = [await newPlayer(server), await newPlayer(server, "W".repeat(30))];
    const host = await signIn(await visit(), one, `/players/${other.id}`);
    const guest = await signIn(await visit(SMALL_PHONES[0][1]), other, "/rules/chess");
    await host.press("Challenge");
    await host.page.getByRole("radio", { name: "5+3" }).check();
    await host.page.getByLabel("Rated").check();
    await host.page.getByRole("radio", { name: /^Chess/ }).check();
    await host.inspect("challenge-form");
    await host.press("Send the challenge");
    await host.sees(`Waiting for ${other.name}`);
    await guest.press("1 game waits for you");
    await guest.sees(/You are challenged by.*/);
    await guest.seesTogether(".board", guest.button("Accept"), guest.button("Decline"));
    await guest.inspect("challenged");
    await guest.press("Accept");
    await host.move("e2e4");
    await guest.move("e7e5");
    expect(await host.button("Take back").count()).toBe(0);
    await guest.seesTogether(".board", ".clock");

    const said = '<img src=x onerror="alert(1)">';
    await host.page.getByLabel("Message", { exact: true }).fill(said);
    for (const key of ["Enter", "Enter"]) await host.page.keyboard.press(key);
    const log = (visitor) => visitor.page.locator("[role=log] p").allTextContents();
    await expect.poll(() => log(guest)).toEqual([`${one.name} ${said}`]);
    await guest.inspect("chat");
    await guest.press("Mute opponent");
    await expect.poll(() => log(guest)).toEqual([]);
    await guest.press("Resign");
    await guest.press("Yes, resign");
    await host.sees("+162");
    await host.inspect("rated-result");

    const again = await gameBetween(other, one, { rated: true, clock: { initial: 60 } });
    await again.play("e4 e5");
    await again.must("black", "resign", {});
    await guest.page.goto(`${server.url}/players?variant=chess`);
    await expect.poll(() => guest.page.locator("tbody tr").count()).toBe(2);
    await guest.inspect("ranking");
    await guest.page.locator("tbody").getByRole("link", { name: one.name }).tap();
    await guest.page.getByRole("img", { name: /Chess rating, from 1662 to 14/ }).waitFor();
    const results = () => guest.page.locator(".history .chip").allTextContents();
    await expect.poll(results).toEqual(["Lost 1-0", "Won 1-0"]);
    await guest.inspect("player");
    await guest.page.getByLabel("Result").selectOption("win");
    await guest.page.reload();
    await expect.poll(results).toEqual(["Won 1-0"]);
    expect((await guest.download("Download all as PGN")).match(/\[White .*/g)).toEqual([
      `[White "${one.name}"]`,
    ]);
  },
);

serverTest(
  "correspondence games are counted, told of and played in turn, and one times out",
  async () => {
    const [me, rival] = [await newPlayer(server), await newPlayer(server)];
    const player = await visit(PHONE);
    const { page } = player;
    // The headless shell refuses all notifications.
    await page.addInitScript(() => {
      Notification.requestPermission = async () => "granted";
      const worker = { showNotification: async (...told) => (window.told ??= []).push(told) };
      Object.defineProperty(navigator, "serviceWorker", {
        value: { register: async () => worker, ready: Promise.resolve(worker) },
      });
    });
    await signIn(player, me, "/account");
    const slow = await gameBetween(me, rival, { clock: { days: 14 } });
    await expect.poll(() => page.title()).toBe("(1) Account · Toothless");
    await page.getByLabel("Tell me of my moves").check();
    const secret = await gameBetween(rival, me, { variant: "feint", clock: { days: 14 } });
    await secret.play("e4");
    await expect
      .poll(async () => unpadded(await page.evaluate(() => window.told?.at(-1))))
      .toEqual([
        "Your move",
        {
          body: `Feint Chess against ${rival.name}`,
          tag: `${secret.id} playing 1`,
          data: `/game/${secret.id}`,
        },
      ]);
    const short = await gameBetween(me, rival, { clock: { days: 1 } });
    await short.play("e4 e5 d4");

    await page.goto(server.url);
    const states = page.getByRole("region", { name: "My games" }).locator(".chip");
    await expect
      .poll(async () => (await states.allTextContents()).slice(0, 2))
      .toEqual(["Your move", "Your move"]);
    await player.sees("14 days");
    await player.inspect("home-named");
    await player.press("2 games wait for you");
    await page.waitForURL(`**/${slow.id}`);
    await player.move("e2e4");
    await player.inspect("correspondence");
    await player.press("Next game (1)");
    await page.waitForURL(`**/${secret.id}`);
    await player.move("e7e5");
    await expect.poll(() => page.title()).toMatch(/^White to move/);
    await page.goto(`${server.url}/game/${short.id}`);
    await player.sees("You won");
    await player.sees(/on time/);
  },
);

serverTest("a stranger takes a name on a rated invitation, renames and is deleted", async () => {
  const host = await newPlayer(server);
  const { id, invite } = await host.must("/games", {
    variant: "chess",
    rated: true,
    clock: { days: 14 },
  });
  const guest = await visit(PHONE, REFUSED);
  await guest.page.goto(`${server.url}/game/${id}#invite=${invite}`);
  await takeName(guest, host.name, "Take it and accept");
  await guest.sees("is taken");
  await guest.inspect("rated-invitation");
  await guest.page.getByLabel("Your name").fill("Newcomer");
  await skipTime(guest.page, 500);
  await guest.page.keyboard.press("Enter");
  await guest.button("Abort").waitFor();
  await guest.page.goto(`${server.url}/account`);
  await guest.page.getByLabel("Your name").fill("Old hand");
  await guest.press("Rename");
  await guest.page.getByRole("heading", { name: "Old hand" }).waitFor();
  await guest.press("Delete me");
  await guest.press("Yes, delete");
  await guest.sees("Choose a name");
  expect(await guest.page.getByText("no longer signed in").count()).toBe(0);
  expect((await host.must(`/games/${id}`)).phase).toBe("over");
});

serverTest("a bot's name is marked in a challenge, a game and an event", async () => {
  const account = await new Caller(server).must("/players", { name: "Automaton", bot: true });
  const [bot, person] = [new Caller(server, account), await newPlayer(server)];
  const visitor = await signIn(await visit(PHONE), person);
  async function expectMarked(path, name) {
    await visitor.page.goto(server.url + path);
    const text = () => visitor.page.locator("main").textContent();
    await expect.poll(text).toContain("Automaton");
    expect(await text()).not.toMatch(/Automaton(?! \(?bot)/);
    await visitor.inspect(name);
  }
  const terms = { variant: "chess", color: "white", clock: { initial: 600 } };
  const { id } = await bot.must("/games", { ...terms, challenge: person.name });
  await expectMarked(`/game/${id}`, "bot-challenge");
  await person.must(`/games/${id}/join`, {});
  await expectMarked(`/game/${id}`, "bot-game");

  const event = await newEvent(server, { overTheBoard: true });
  for (const entrant of [bot, person]) await entrant.must(`${event.path}/entrants`, {});
  await event.must(`${event.path}/rounds`, {});
  await expectMarked(event.path, "bot-event");
});
