import { describe, expect, test } from "vitest";
import { MARKS } from "../support/api";
import { DESKTOP, PHONE, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

describe.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("every screen is accessible and fits on a %s", (_name, device) => {
  test("home and rules, in both themes", async () => {
    const reader = await visit(device);
    await reader.page.goto(server.url);
    await reader.page.locator(".diagram svg").nth(1).waitFor();
    await reader.inspect("home");
    await reader.press("Dark theme");
    await reader.page.reload();
    await reader.button("Light theme").waitFor();
    await reader.inspect("home-dark");
    await reader.press("Light theme");
    for (const [variant, words] of [
      ["feint", /Jens Niemann.*no commercial use/],
      ["feeble", /David Howe.*Ralph Betza/],
      ["losalamos", /without bishops/],
      ["chess", /a lone knight, where/],
    ]) {
      await reader.page.goto(`${server.url}/rules/${variant}`);
      await reader.sees(words);
      await expect.poll(() => reader.page.locator(".diagram:empty").count()).toBe(0);
      await reader.inspect(`rules-${variant}`);
    }
  });

  serverTest("a Feint game from invitation to result", async () => {
    const [white, black] = [await visit(device), await visit({ ...device, colorScheme: "dark" })];
    await white.start([/^Feint/, "A friend", "5+3"]);
    await white.sees("Waiting for an opponent");
    await white.inspect("waiting");
    await white.invite(black);
    await white.button("Confirm marks").waitFor();
    await white.tap(...MARKS.white);
    await white.inspect("marking");
    await white.press("Confirm marks");
    await black.mark(MARKS.black);
    for (const [first, second] of [
      ["g1f3", "d7d5"],
      ["b1c3", "g8f6"],
      ["c3d5", "c8g4"],
      ["e2e4", "e7e6"],
    ]) {
      await white.move(first);
      await black.move(second);
    }
    await white.sees("Your move");
    await white.tap("d5");
    // A phone's keyboard would jump up if the note took the focus.
    expect(await white.page.locator("input[placeholder]:focus").count()).toBe(0);
    await white.inspect("feint");
    await white.move("h2h3");
    await black.sees("Your move");
    await black.tap("g4", "f3");
    await black.inspect("sacrifice-dark");
    await black.press("Give up the bishop");
    await white.sees("A feint!");
    await white.press("Offer draw");
    await black.sees("offers a draw");
    await black.inspect("feint-dark");
    await black.press("Accept");
    await white.sees("Drawn by agreement");
    await white.inspect("over");
  });

  test("a Feeble game with its turns, and the cover screen", async () => {
    const player = await visit(device);
    const fen = "r1q1nr/p2k1p/1pnp2/2PQ1P/PN2P1/R2K1R w - - 153 92 c6=sw,d5=e,d3=ne,b2=ne,f1=w 2,3";
    await player.start([/^Feeble/, "One device"], { fen });
    await player.sees("153 plies with no capture");
    await player.inspect("feeble");
    await player.tap("d3");
    await player.button(/^Turn north-west/).waitFor();
    await player.inspect("feeble-turns");
    await player.start([/^Feint/]);
    await player.sees("Pass the device to White");
    await player.inspect("cover");
  });
});

serverTest("a page whose script does not come says so, and comes with a reload", async () => {
  const reader = await visit(undefined, /ERR_FAILED/);
  await reader.page.route("**/guidePages-*.js", (route) => route.abort());
  await reader.page.goto(`${server.url}/rules/feeble`);
  await reader.sees("This page could not be loaded");
  await reader.page.unrouteAll();
  await reader.press("Reload");
  await reader.sees("David Howe");
});

serverTest.each(["en", "de"])(
  "the first page in %s loads under 150 kB, with a strict policy",
  async (locale) => {
    const { page } = await visit({ ...DESKTOP, locale, language: "" });
    const response = await page.goto(server.url, { waitUntil: "networkidle" });
    const sizes = await page.evaluate(() =>
      performance.getEntries().flatMap((entry) => entry.transferSize ?? []),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`first load in ${locale}: ${total} bytes in ${sizes.length} requests`);
    expect(sizes.length).toBeGreaterThan(3);
    expect(total).toBeLessThan(150_000);
    expect(response.headers()["content-security-policy"]).toMatch(
      /^default-src 'none'(?!.*unsafe)/,
    );
  },
);
