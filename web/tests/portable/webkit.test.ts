import { expect, test } from "vitest";
import { embedJourneys, frameOf, onHost, onServer, pageWith } from "../support/framing";
import { linkJourney, serverJourneys, siteJourneys } from "../support/journeys";
import { sharedServer } from "../support/server";
import { ownHost } from "../support/site";
import { sharedWebKit } from "../support/webkit";

const open = sharedWebKit();
const server = sharedServer();

siteJourneys(open);
linkJourney(open);
serverJourneys(open, server);

async function framed(address) {
  const visitor = await open(await pageWith(frameOf(address)));
  await visitor.page.enterFrame();
  return visitor;
}

embedJourneys("from a server", (page) => framed(onServer(server)(page)));
embedJourneys("from a static host", async (page) => framed(onHost(await ownHost())(page)));

test("the static folder's other pages refuse to be framed", async () => {
  const visitor = await framed(onHost(await ownHost())("/analysis"));
  await visitor.finds(() => document.body.innerText).toBe("Toothless");
});

test("a GIF's board is drawn, with its colours and its pieces", async () => {
  const author = await open(`${server.url}/analysis#variant=chess&moves=e4`);
  await author.page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.gif = Object.assign(new Image(), { src: this.href });
    };
  });
  await author.press("Share");
  await author.press("Download GIF");
  await author.finds(() => window.gif?.naturalWidth).toBe(480);
  const reds = await author.page.evaluate(() => {
    const pen = new OffscreenCanvas(480, 480).getContext("2d");
    pen.drawImage(window.gif, 0, 0);
    return [100, 160, 220].map((y) => pen.getImageData(90, y, 1, 1).data[0]);
  });
  // The pawn on b7, and the squares b6 and b5.
  expect(reds.map((red) => Math.round(red / 60))).toEqual([0, 3, 4]);
});
