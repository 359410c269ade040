import { expect, test } from "vitest";
import { sharedBrowser, SMALL_PHONES } from "../support/browser";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);
const PHONE = SMALL_PHONES[0][1];

const rowsOf = ({ page }) => page.locator(".explorer tbody tr");
const seesLine = ({ page }, line) =>
  expect.poll(() => page.locator(".explorer h1").textContent(), { timeout: 20_000 }).toMatch(line);

test("a phone goes from the strategy page down a line, and through a model game", async () => {
  const reader = await visit(PHONE);
  const { page } = reader;
  const books = [];
  page.on(
    "request",
    (request) => /explorer-.*bin/.test(request.url()) && books.push(request.url()),
  );
  await page.goto(`${server.url}/strategy/feeble`);
  await reader.sees(/1\. Nc3.* clear mistake.* scored 31\.0% ± 6\.4/);
  expect(books).toEqual([]);

  await reader.touch(page.getByRole("link", { name: "opening explorer" }));
  const top = rowsOf(reader).first();
  await top.waitFor();
  expect(await top.textContent()).toMatch(/^\S+?\d+% [\d,]+\d\d% \d\d–\d\d$/);
  await reader.seesTogether(".board", top, reader.button("Next move"));
  await reader.inspect("explorer-feeble");
  const first = await top.getByRole("button").textContent();
  await reader.touch(top.getByRole("button"));
  await seesLine(reader, `1. ${first}`);
  await reader.sees("Black’s score");

  await reader.press(/^Black wins in/);
  await reader.press("Next move");
  await seesLine(reader, new RegExp(`^1\\. ${first} \\S+$`));
  await reader.press("Latest position");
  await seesLine(reader, /\d\d\. /);
  await page.reload();
  await seesLine(reader, /\d\d\. /);
  await reader.seesTogether(".board", page.getByText(/^Black wins in \d+ moves$/));
  await reader.inspect("explorer-model");
  expect(books.join()).not.toContain("feint");
});

test("Feint's orders of moves meet, and nothing but reveals shows a status", async () => {
  const reader = await visit(PHONE);
  const { page } = reader;
  const tables = [];
  for (const [moves, line] of [
    ["d4+d5+Nf3", "1. d4 d5 2. Nf3"],
    ["Nf3+d5+d4", "1. Nf3 d5 2. d4"],
  ]) {
    await page.goto(`${server.url}/explorer/feint#moves=${moves}`);
    await seesLine(reader, line);
    await rowsOf(reader).first().waitFor();
    tables.push(await rowsOf(reader).allTextContents());
  }
  expect(tables[0]).toEqual(tables[1]);

  await page.goto(`${server.url}/explorer/feint#moves=e4+d5`);
  await reader.button("exd5:mm").waitFor();
  await reader.inspect("explorer-feint");
  await reader.press("exd5:mm");
  await seesLine(reader, "2. exd5:mm");
  expect(await reader.labelOf("d5")).toMatch(/\bmarked/);
  expect(await reader.labelOf("d1")).toMatch(/unknown/);
  await reader.press("Analyse");
  await page.waitForURL(/analysis/);
  await page.goBack();
  await seesLine(reader, "2. exd5:mm");
});

test("a rare line and an impossible one are both said, and can be left", async () => {
  const reader = await visit(PHONE, /400/);
  await reader.page.goto(`${server.url}/explorer/feint#moves=h4+a5+Ke2`);
  await reader.page.getByRole("alert").filter({ hasText: "Ke2" }).waitFor();
  await reader.press("Previous move");
  await reader.sees("Fewer than 30 games came this way");
  await reader.make("h1h3");
  await seesLine(reader, "1. h4 a5 2. Rh3");
  await reader.press("First position");
  await rowsOf(reader).first().waitFor();
});
