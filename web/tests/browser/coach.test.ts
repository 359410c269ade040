// The coach, on the smallest phone: odds and hints in play, the review, and the decision card.
import { expect, test } from "vitest";
import { analystOn, awaitReview, paste } from "../support/analyst";
import { Game, MARKS } from "../support/api";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const analyst = analystOn(server, visit);
const [[, PHONE]] = SMALL_PHONES;

const oddsShown = (visitor) => visitor.page.locator(".odds-note div").allTextContents();
const card = ({ page }) => page.getByRole("region", { name: "The decision" });

test("against the computer, Suggest says why, odds go by name, and a hint adds its reading", async () => {
  const player = await visit(PHONE);
  await player.page.goto(server.url);
  await player.press("Play the computer");
  await player.press("Suggest");
  const reasons = player.page.getByRole("region", { name: "Why these marks" });
  const said = await reasons.textContent();
  expect(said).toMatch(/a mark adds \d\.\d to a queen/);
  const bluffs = /bluffs start from (.*?)\./.exec(said)[1].match(/[a-h]1/g);
  for (const file of "abcdfgh")
    expect(/unmarked/.test(await player.labelOf(`${file}1`))).toBe(bluffs.includes(`${file}1`));
  await player.seesTogether(".board", player.button("Confirm marks"));
  await player.inspect("suggestion");
  await player.press("Clear");
  await reasons.waitFor({ state: "detached" });
  await player.mark(MARKS.white);
  await player.sees(/^Your move/);
  await player.tap("d8");
  await player.seesTogether(".board", ".odds-note");
  expect(await oddsShown(player)).toEqual([
    "Counting odds48%",
    expect.stringMatching(/^Strong players mark it\d+%$/),
  ]);
  expect(await player.page.locator(".board .badge.unknown").count()).toBe(0);

  await player.press("Hint");
  await player.sees(/^Look at your \S+ on [a-h][12]\./);
  await expect.poll(() => oddsShown(player)).toHaveLength(3);
  const [, usual, reading] = (await oddsShown(player)).map((text) => /\d+/.exec(text)[0]);
  expect(reading).toBe(usual);
  await player.press("Hint");
  await player.sees(/^The engine would play/);
  await player.page.locator(".arrow.best .head").waitFor();
  await player.inspect("hint");
  for (const square of ["d8", "g8", "e7"]) expect(await player.labelOf(square)).toMatch(/unknown/);
  await player.move("e2e3");
  await player.sees(/^Your move/);
  expect(await player.page.locator(".hint, .arrow.best").count()).toBe(0);
});

serverTest("between people there is no hint, and no reading", async () => {
  const game = await Game.begin(server, { variant: "feint" });
  const player = await visit(PHONE);
  await player.sit(game, "white");
  await player.tap("d8");
  await expect.poll(() => oddsShown(player)).toHaveLength(2);
  await player.button("Take back").waitFor();
  expect(await player.button("Hint").count()).toBe(0);
});

serverTest("a review opens on its summary, explains a call, and has me try again", async () => {
  const game = await Game.begin(server, { variant: "feint" });
  // Black's queen walks into the attack of a bishop that happens to be unmarked.
  await game.play("d3 e6 a3 Qg5 a4 a6");
  await game.must("black", "resign", {});
  const player = await visit(PHONE);
  const { page } = player;
  await player.sit(game, "black");
  await player.press("Review");
  const points = page.getByRole("group", { name: "Turning points" }).getByRole("button");
  await player.seesTogether(".board", points, player.button("Learn from your mistakes"));
  await awaitReview(player);
  await player.inspect("review-summary");
  const counts = (name) => page.getByRole("row", { name }).getByRole("cell").allTextContents();
  expect(await counts("Right calls")).toEqual(["0", "1"]);
  expect(await counts("Bluffs that stood for a move or more")).toEqual(["1", "0"]);
  await player.sees(/’s marking is (sound|loose|weak)\./);

  await player.touch(points.filter({ hasText: "Qg5" }));
  await player.sees("It allows Bxg5, which wins the queen on g5.");
  await player.sees("That needs a mark on c1.");
  await player.seesTogether(".board", ".coach-card", player.button(/^(Next|Summary)$/));
  await card(player).getByText("Is the bishop on c1 marked?").waitFor();
  for (const said of [/gave up \S+ points/, "It was unmarked.", /Luck added \S+ points/])
    await card(player).getByText(said).waitFor();
  await player.inspect("review-verdict");
  const top = async (thing) => (await thing.boundingBox()).y;
  for (const name of ["Tags", "Null move"])
    expect(await top(player.button(name))).toBeGreaterThan(await top(page.locator(".review")));

  await player.press("First position");
  await player.press("Learn from your mistakes");
  await player.sees("Black played Qg5 here. Find a better move.");
  expect(await player.labelOf("c1")).toMatch(/unknown/);
  await player.make("f8a3");
  await player.sees("There is better than Bxa3.");
  await player.seesTogether(".board", ".coach-card");
  await player.inspect("review-learn");
  await player.make("b8c6");
  await player.sees(/^Yes: /);
  await page.goto(`${server.url}/rules`);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const reviewed = stored.filter(([key]) => key.startsWith("toothless.reviewed."));
  expect(reviewed.map(([, value]) => JSON.parse(value))).toMatchObject([
    { side: "black", calls: { right: 1, wrong: 0 } },
  ]);
});

test("a Feeble blunder says what it loses, and can be tried again", async () => {
  const reader = await analyst(PHONE);
  await paste(reader, '[Variant "Feeble"]\n1. c3 e4 2. Qc2 a4 3. Qd3 *');
  await reader.press("Review the game");
  await awaitReview(reader);
  await reader.touch(reader.page.getByRole("group", { name: "Turning points" }).getByText("Qd3"));
  await reader.sees(/It allows exd3, which (wins the queen on d3|leads to mate)/);
  await reader.seesTogether(".board", ".coach-card", reader.button("Summary"));
  await reader.inspect("review-feeble");
  await reader.press("Summary");
  await reader.press("Learn from your mistakes");
  await reader.sees(/^White played \S+ here\. Find a better move\./);
  await reader.press("Show me");
  await reader.sees(/was better than/);
});

test("the card's slider tries my own belief, and a view's card never tells the truth", async () => {
  const shown = [];
  for (const knight of ["m", "u"]) {
    const reader = await analyst(PHONE);
    await paste(
      reader,
      `r5k1/ppp2ppp/5n2/3r4/8/1Q6/PPP2PPP/6K1 w - - 0 1 MMMMMMMM${knight}MMMMMMMMM`,
    );
    await reader.page.getByRole("radio", { name: "White" }).check();
    await expect.poll(() => reader.labelOf("f6")).toMatch(/unknown/);
    const best = card(reader).locator(".best th");
    await card(reader).getByLabel("Your belief").fill("100");
    await expect.poll(() => best.textContent()).not.toBe("Qxd5");
    await card(reader).getByLabel("Your belief").fill("0");
    await expect.poll(() => best.textContent()).toBe("Qxd5");
    shown.push(await card(reader).textContent());
    if (knight === "u") await reader.inspect("decision");
  }
  expect(shown[0]).toMatch(/break even at \d+%: Qxd5 is better below/);
  expect(shown[1]).toBe(shown[0]);
});
