import { expect } from "vitest";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { AWKWARD, Caller, newEvent, newPlayer, signIn } from "../support/club";
import { printed } from "../support/printer";
import { skipTime } from "../support/clock";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

// In an event, a first move gets four times as long.
const server = sharedServer(["--first-move-seconds", "5"]);
const visit = sharedBrowser(server);
const UNREACHABLE = /ERR_|WebSocket/;

async function makeEvent(organiser, name, choices, rounds) {
  const { page } = organiser;
  await page.goto(`${server.url}/events`);
  await organiser.press("Make the event");
  await organiser.sees("Give the event a name.");
  await page.getByLabel("Event name").fill(name);
  for (const choice of choices)
    await page.getByRole("radio", { name: choice, exact: true }).check();
  if (rounds) await page.getByLabel("Rounds").fill(rounds);
  await organiser.inspect("new-event");
  await organiser.multiClick(organiser.button("Make the event"), 2);
  const link = await page.getByLabel("Event link").inputValue();
  return [link, () => new Caller(server).must(new URL(link).pathname)];
}

const rowsOf = ({ page }, table) =>
  page
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

serverTest(
  "eight players finish a Swiss with a withdrawal and a no-show, across a restart",
  async () => {
    const organiser = await visit(DESKTOP, UNREACHABLE);
    const [link, state] = await makeEvent(organiser, "Club night", ["Chess", "10+5"], "3");
    const players = [];
    for (let number = 1; number <= 8; number++) {
      const player = await visit(PHONE, UNREACHABLE);
      await player.page.goto(link);
      await player.page.getByLabel("Your name").fill(`Player ${number}`);
      if (number === 8) await player.inspect("event-invitation");
      await player.press("Join");
      await player.sees("You have entered");
      players[number] = player;
    }
    await expect.poll(async () => (await rowsOf(organiser, ".standings")).length).toBe(8);
    await organiser.inspect("event-open");

    /** White wins wherever both come. */
    async function playRound(round, { absent, meanwhile } = {}) {
      await organiser.multiClick(organiser.button(`Start round ${round}`), 2);
      await expect.poll(async () => (await state()).rounds.length).toBe(round);
      const boards = (await state()).rounds.at(-1).filter(({ black }) => black);
      const each = (act) =>
        Promise.all(boards.map((board) => act(players[board.white], players[board.black], board)));
      await each(async (white, black, { game }) => {
        for (const side of [white, black].filter((it) => it !== absent))
          await side.page.waitForURL(`**/game/${game}`);
        if (white !== absent) await white.move("e2e4");
      });
      await meanwhile?.();
      await each(async (white, black) => {
        if (white === absent || black === absent) return;
        await black.press("Resign");
        await black.press("Yes, resign");
        await white.sees("You won");
      });
    }

    await playRound(1);
    await players[8].press("Back to the event");
    await players[8].press("Withdraw");
    await players[8].press("Yes, withdraw");
    await players[8].sees("You have withdrawn");
    await playRound(2, {
      async meanwhile() {
        await server.crash();
        await server.start();
      },
    });
    const absent = players[1];
    await absent.page.goto("about:blank");
    await playRound(3, { absent });
    await organiser.page.getByText("Finished after 3 rounds").waitFor({ timeout: 40_000 });

    const { rounds, entrants } = await state();
    const results = rounds.map((boards) =>
      boards.map(({ result }) => result.replace(/^[+-]+$/, "forfeit")).sort(),
    );
    expect(results).toEqual([
      ["1-0", "1-0", "1-0", "1-0"],
      ["1-0", "1-0", "1-0", "bye"],
      ["1-0", "1-0", "bye", "forfeit"],
    ]);
    expect(
      (await rowsOf(organiser, ".standings")).map(([, name, points]) => [
        name.slice(0, 8),
        Number(points),
      ]),
    ).toEqual(entrants.map(({ name, points }) => [name, points]));
    await organiser.inspect("event-finished");
    expect((await organiser.download("Games as PGN")).match(/\[Round /g)).toHaveLength(10);
    await organiser.page.getByRole("link", { name: "Projector view" }).click();
    await organiser.seesTogether(".projector tr");
  },
  180_000,
);

serverTest("a round robin over the board is run from a phone, corrected and printed", async () => {
  const organiser = await visit(PHONE, /status of 409/);
  const { page } = organiser;
  const [, state] = await makeEvent(organiser, "<i>Winter</i> cup", [
    "Feeble Los Alamos",
    "Over the board",
    "Round robin",
  ]);
  const names = page.getByLabel("Names, one on each line");
  await names.fill(`${AWKWARD}\nBoard two\n\nboard TWO\nThird`);
  await organiser.press("Add entrants");
  await organiser.sees("has already entered");
  await expect.poll(() => names.inputValue()).toBe("board TWO\nThird");
  await names.fill("Third\nFourth\nA slip");
  await skipTime(page, 500);
  await organiser.press("Add entrants");
  await organiser.press("Remove A slip");
  await expect.poll(async () => (await rowsOf(organiser, ".standings")).length).toBe(4);
  await organiser.inspect("event-entrants");

  async function enter(board, result) {
    await organiser.press(new RegExp(`^Result of board ${board}`));
    await organiser.press(result);
  }
  await organiser.press("Pair round 1");
  await page.getByRole("link", { name: "Print this round" }).tap();
  await page.getByLabel("Scoresheets").check();
  await expect.poll(() => page.locator(".sheet").count()).toBe(3);
  await organiser.inspect("event-print");
  expect(await printed(organiser, "event-round")).toEqual([
    expect.stringContaining(
      `<i>Winter</i> cup: round 1 Feeble Los Alamos · Round robin · over the board Board White Result Black 1 ${AWKWARD} Fourth 2 Board two Third`,
    ),
    expect.stringMatching(/scoresheet.*Fourth/),
    expect.stringMatching(/scoresheet.*Board two.*Third/),
  ]);
  await page.goBack();
  await organiser.press(/^Result of board 1/);
  expect(await organiser.button("½-½").count()).toBe(0);
  await organiser.inspect("event-result");
  await organiser.press("0-1");
  await enter(2, "Black was absent");
  await organiser.inspect("event-running");
  for (const round of [2, 3]) {
    await organiser.press(`Pair round ${round}`);
    await organiser.sees(`Round ${round} of 3`);
    for (const board of [1, 2]) await enter(board, "1-0");
  }
  await organiser.sees("Finished after 3 rounds");
  await page.getByRole("combobox", { name: "Round" }).selectOption("1");
  await enter(1, "1-0");
  await expect.poll(async () => (await state()).rounds[0][0].result).toBe("1-0");
  await organiser.press("Crosstable");
  await expect
    .poll(() => rowsOf(organiser, ".crosstable"))
    .toEqual([
      ["1", AWKWARD, "", "1", "0", "1", "2"],
      ["2", "Board two", "0", "", "+", "1", "2"],
      ["3", "Third", "1", "−", "", "0", "1"],
      ["4", "Fourth", "0", "0", "1", "", "1"],
    ]);
  await organiser.inspect("event-crosstable");
  expect(await organiser.download("Standings as CSV")).toContain(`"'=1+1,""<b>`);

  await organiser.press("Organiser’s link");
  const helper = await visit();
  await helper.page.goto(
    await page.getByRole("textbox", { name: "Organiser’s link" }).inputValue(),
  );
  await helper.button(/^Result of board 1/).waitFor();
  expect(helper.page.url()).not.toContain("#");
  await helper.page.getByRole("link", { name: "Projector view" }).click();
  await helper.page.locator(".projector tr").first().waitFor();
  await helper.inspect("projector");
  await helper.page.goBack();
  await helper.page.getByRole("link", { name: "Print this round" }).click();
  await helper.sees("standings");
  expect(await printed(helper, "event-standings")).toHaveLength(2);
});

serverTest(
  "a lost connection is said once, and signing out gives up the name's events",
  async () => {
    const organiser = await visit(DESKTOP, UNREACHABLE);
    const { page } = organiser;
    const earlier = await newEvent(server, { name: "Made with no name" });
    await page.goto(`${server.url}${earlier.path}#organiser=${earlier.token}`);
    await organiser.button("Finish early").waitFor();

    await page.route("**/api/events", (route) => route.abort());
    await signIn(organiser, await newPlayer(server, "Leaver"), "/events");
    await organiser.sees("cannot be reached");
    await page.getByLabel("Event name").fill("Made by name");
    await organiser.press("Make the event");
    await page.getByRole("form").getByText("cannot be reached").waitFor();
    expect(await page.getByText("cannot be reached").count()).toBe(1);
    await page.unrouteAll();
    await organiser.button("Finish early").waitFor();

    await page.goto(`${server.url}/account`);
    await organiser.press("Sign out");
    await organiser.press("Yes, sign out");
    const tokens = await page.evaluate(() => JSON.parse(localStorage["toothless.organised"]));
    expect(Object.values(tokens).filter(Boolean)).toEqual([earlier.token]);
  },
);

serverTest(
  "a cut-off organiser's link blocks nothing, and a true one outlasts signing out",
  async () => {
    const helper = await visit(DESKTOP, /401/);
    const { page } = helper;
    const event = await newEvent(server, {});
    const [player, next] = [await newPlayer(server, "Organiser"), await newPlayer(server, "Next")];
    const link = `${event.path}#organiser=${event.token}`;
    await signIn(helper, player, link.slice(0, -3));
    await helper.sees("link is cut short");
    expect(await helper.button("Finish early").count()).toBe(0);
    await page.goto(server.url + link);
    await helper.button("Finish early").waitFor();
    await page.goto(`${server.url}${link.slice(0, -3)}…`);
    await helper.sees("link is cut short");

    async function switchTo({ key }) {
      await page.goto(`${server.url}/account`);
      await helper.press("Sign out");
      await helper.press("Yes, sign out");
      await page.goto(`${server.url}/rules/chess`);
      await page.goto(`${server.url}/account#key=${key}`);
      await helper.press("Sign in");
      await page.waitForURL(`${server.url}/`);
    }
    await switchTo(next);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(event.token);
    await switchTo(player);
    await page.goto(server.url + event.path);
    await helper.press("Organiser’s link");
    expect(await page.getByLabel("Organiser’s link").inputValue()).toContain(event.token);
  },
);
