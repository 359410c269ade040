import { expect, test } from "vitest";
import { gamesOf, movesIn, pgnIn } from "../support/analyst";
import { MARKS } from "../support/api";
import { PHONE, sharedBrowser } from "../support/browser";
import { printed } from "../support/printer";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);

test("each game's kit prints a page for each part, from a phone in the dark", async () => {
  const host = await visit({ ...PHONE, colorScheme: "dark" });
  const { page } = host;
  async function kitOf(variant, title) {
    await page.getByRole("link", { name: title, exact: true }).tap();
    await host.sees(`${title} scoresheet`);
    await page.locator("button.primary:enabled").waitFor();
    await expect.poll(() => page.locator(".diagram:empty").count()).toBe(0);
    if (variant !== "losalamos") await host.inspect(`kit-${variant}`);
    return printed(host, `kit-${variant}`);
  }
  await page.goto(`${server.url}/rules/feint`);
  await page.getByRole("link", { name: "Print the kit" }).tap();

  expect(await kitOf("feint", "Feint Chess")).toEqual([
    expect.stringMatching(/Feint Chess over the board.*tick 8 pieces.*least 4.*no commercial use/),
    expect.stringMatching(/Marking slips.*White’s marks.*Black’s marks/),
    expect.stringMatching(/Feint Chess scoresheet.*Nxd5:mu.*½-½/),
  ]);
  const withFooter = await printed(host, "kit-footer", { displayHeaderFooter: true });
  expect(withFooter.join()).not.toContain("/kit/feint");
  const labels = page.locator(".stickers").first();
  expect(await labels.textContent()).toBe("MMMMMMMMUUUUUUU");

  const feeble = await kitOf("feeble", "Feeble Los Alamos");
  expect(feeble).toEqual([
    expect.stringMatching(/a1 to f6.*d1 for White and d6.*100 moves each.*After 4 turns/),
    expect.stringMatching(/Facing markers/),
    expect.stringMatching(/Feeble Los Alamos scoresheet.*Nb1=NE/),
  ]);
  expect(feeble[2]).not.toContain("½");
  expect(await page.getByRole("img", { name: "black knight" }).count()).toBe(3);

  await page.getByLabel("Rules", { exact: true }).uncheck();
  expect(await kitOf("losalamos", "Los Alamos")).toEqual([expect.stringContaining("scoresheet")]);
});

test("a Feint scoresheet is typed in, mended where it is wrong, and reviewed", async () => {
  const player = await visit(PHONE);
  const { page } = player;
  const moves = page.getByRole("textbox", { name: "Moves" });
  await page.goto(`${server.url}/scoresheet/feint`);
  await moves.fill("1. e4 d5\n2. exd5 Qxd5\n3. Nc3 Qe6+\n4. Nf3");
  await player.sees("White’s move 2, exd5: the status of the pawn on e4 is unknown");

  for (const square of MARKS.white) await page.getByLabel(square).check();
  await page.getByLabel("a8").check();
  await player.sees("Black must mark exactly 8 pieces besides the king, not 1");
  for (const square of MARKS.black) await page.getByLabel(square).check();
  await player.sees("Black’s move 2, Qxd5:");
  await player.press("Go to that move");
  await page.keyboard.type("Nf6");
  await player.sees("Black’s move 3, Qe6+:");
  await player.sees("After 3. Nc3");
  await player.inspect("scoresheet");

  await moves.fill("1 e4 d5 2 exd5 um Nf6 3 Nc3 e5 resigns");
  await page.getByLabel("White", { exact: true }).fill('Zoë "]<b>');
  await page.getByRole("radio", { name: "0-1" }).check();
  await page.reload();
  await player.press("Review the game");
  await player.button("See the review").waitFor();
  expect((await movesIn(player)).join(" ")).toMatch(/e4.*d5.*exd5:um.*Nf6.*Nc3.*e5/);
  expect(await pgnIn(player)).toMatch(/\[White "Zoë \\"]<b>"].*\[Result "0-1"].*BlackMarks/);

  await page.goBack();
  await player.press("Review the game");
  await player.button("See the review").waitFor();
  expect((await gamesOf(player)).filter((game) => game.includes("Zoë"))).toHaveLength(1);
});

test("a Feeble game with a repetition that nobody saw is reviewed up to it", async () => {
  const player = await visit();
  await player.page.goto(`${server.url}/scoresheet/feeble`);
  await player.page.getByRole("textbox", { name: "Moves" }).fill("c3 1/2-1/2");
  await player.sees("This game has no draws");
  await player.page.getByRole("textbox", { name: "Moves" }).fill("Kd1=NE Kd6=SE Kd1=N Kd6=S c3");
  await player.sees("Black’s move 2, Kd6=S: that repeats the starting position.");
  await player.press("Review the moves before it");
  await player.sees(/^(Reviewed \d of 3|See the review)/);
  expect(await movesIn(player)).toHaveLength(3);
});

test("in German the kit fits the same pages, and a scoresheet has German letters", async () => {
  const player = await visit({ ...PHONE, locale: "de-DE" });
  const { page } = player;
  for (const [variant, title] of [
    ["feint", "Markierungszettel"],
    ["feeble", "Richtungsscheiben"],
  ]) {
    await page.goto(`${server.url}/kit/${variant}`);
    await page.locator("button.primary:enabled").waitFor();
    await expect.poll(() => page.locator(".diagram:empty").count()).toBe(0);
    expect(await printed(player, `kit-${variant}-de`)).toEqual(
      ["am Brett", title, "Partieformular"].map((words) => expect.stringContaining(words)),
    );
  }

  await page.goto(`${server.url}/scoresheet/chess`);
  await page.getByRole("textbox", { name: "Züge" }).fill("1. e4 e5 2. Sf3 De7 3. Lc4 gibt auf");
  await player.sees("Nach 3. Lc4");
  await page.getByLabel("Weiß", { exact: true }).fill("Zoë");
  await player.press("Partie auswerten");
  await player.press("Teilen");
  expect(await player.download("PGN herunterladen")).toMatch(/\[White "Zoë"].*Nf3.*Qe7.*Bc4/s);
});
