// Installing the app, and browsers that differ from Chromium on a desktop.
import { expect, test } from "vitest";
import { SMALL_PHONES, sharedBrowser } from "../support/browser";
import { newPlayer } from "../support/club";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

test("any page has a manifest whose icons load", async () => {
  const { page } = await visit();
  await page.goto(`${server.url}/rules/feeble`);
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  const widthOf = (src) =>
    page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return image.naturalWidth;
    }, new URL(src, url).href);
  const widths = await Promise.all(JSON.parse(data).icons.map(({ src }) => widthOf(src)));
  expect([errors, widths]).toEqual([[], [192, 512]]);
});

serverTest(
  "an app on an iPhone's Home Screen says why it is empty, and takes a recovery link",
  async () => {
    const { key } = await newPlayer(server, "Installer");
    const player = await visit(SMALL_PHONES[0][1]);
    const { page } = player;
    const note = page.getByRole("region", { name: "Installed app" });
    await page.goto(server.url);
    await player.sees("New to these games?");
    expect(await note.count()).toBe(0);
    await page.addInitScript(() => void (navigator.standalone = true));
    await page.reload();
    await player.seesTogether(note);
    await player.inspect("installed");
    await note.getByRole("link").tap();
    for (const [pasted, answer] of [
      [server.url, "That is not a recovery link"],
      [` My link: ${server.url}/account#key=${key}. `, "Play on this device as"],
    ]) {
      await page.getByLabel("Your recovery link").fill(pasted);
      await player.press("Open");
      await player.sees(answer);
      await player.inspect(`recovery-${answer.split(" ")[0]}`);
    }
    await player.press("Sign in");
    await player.sees("New to these games?");
    expect(await note.count()).toBe(0);
  },
);

test("a browser that is too old for the styles is told what it needs", async () => {
  const reader = await visit();
  await reader.page.goto(server.url);
  await reader.sees("New to these games?");
  expect(await reader.page.getByText("too old").count()).toBe(0);
  await reader.page.addInitScript(() => void (CSS.supports = () => false));
  await reader.page.reload();
  await reader.sees(/too old .* Chrome 108, Firefox 121 or Safari 16.4/);
});
