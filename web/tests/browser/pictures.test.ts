// The board's sets of colours, and games as GIFs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOARD_SETS } from "../../src/platform/appearance";
import { analystOn, isReady, paste } from "../support/analyst";
import { backupOf, restore } from "../support/backup";
import { DESKTOP, sharedBrowser, SMALL_PHONES } from "../support/browser";
import { sharedServer } from "../support/server";

const server = sharedServer();
const visit = sharedBrowser(server);
const openBoard = analystOn(server, visit);

async function analyst(device) {
  const visitor = await openBoard(device);
  await visitor.page.getByRole("checkbox", { name: "Engine" }).uncheck();
  return visitor;
}

/** Runs in the page. For each frame: its delay, and for each square 20 by 20 shades of grey. */
async function decode({ base64, type, size }) {
  const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const pen = new OffscreenCanvas(20, 20).getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { filter: "grayscale(1)", imageSmoothingQuality: "high" });
  const frames = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const side = image.displayWidth / size;
    const frame = { delay: image.duration / 1000 };
    for (let at = 0; at < size * size; at++) {
      const [x, y] = [at % size, Math.floor(at / size)];
      pen.drawImage(image, x * side, y * side, side, side, 0, 0, 20, 20);
      const greys = pen.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 0);
      frame["abcdefgh"[x] + (size - y)] = greys.join();
    }
    frames.push(frame);
    image.close();
  }
  return frames;
}

function framesOf({ page }, picture, type, size) {
  return page.evaluate(decode, { base64: picture.toString("base64"), type: `image/${type}`, size });
}

/** How many of two squares' 400 places are plainly lighter or darker. */
function difference(one, other) {
  const greys = other.split(",");
  return one.split(",").filter((grey, at) => Math.abs(grey - greys[at]) > 50).length;
}

async function gifFrom(author, name) {
  await author.press("Share");
  const arrived = author.page.waitForEvent("download");
  await author.press("Download GIF");
  const gif = readFileSync(await (await arrived).path());
  await author.press("Close");
  if (process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}.gif`), gif);
  return gif;
}

test("a GIF has a frame for each move, and shows a turn", async () => {
  const author = await analyst();
  await paste(author, '[Variant "Feeble"] [White "A"] [Black "B"] 1. Ra1=E c4 2. b3 0-1');
  const gif = await gifFrom(author, "feeble");
  expect(gif.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0.*Cburnett/s);
  const frames = await framesOf(author, gif, "gif", 6);
  expect(frames.map(({ delay }) => delay)).toEqual([1000, 1000, 1000, 4000]);
  // By the third frame the turn's square has lost its tint.
  expect(difference(frames[0].a1, frames[2].a1)).toBeGreaterThan(5);
  expect(difference(frames[0].f1, frames[3].f1)).toBe(0);
  expect(difference(frames[0].c4, frames[3].c4)).toBeGreaterThan(50);
});

test("a GIF shows both statuses of an attempt, and none that its view lacks", async () => {
  const author = await analyst();
  const gifs = [];
  for (const blackMarks of ["c7,d7,e7,f7,a8,d8,f8,h8", "a7,b7,d7,h7,a8,b8,c8,g8"]) {
    await paste(
      author,
      `[Variant "Feint"] [WhiteMarks "a1,d1,f1,h1,a2,b2,c2,d2"] [BlackMarks "${blackMarks}"] 1. e4 d5 2. exd5 1-0`,
    );
    await author.page.getByRole("radio", { name: "Spectator" }).check();
    await isReady(author);
    gifs.push(await gifFrom(author, "feint"));
  }
  expect(gifs[0].equals(gifs[1])).toBe(true);
  const frames = await framesOf(author, gifs[0], "gif", 8);
  expect(frames.map(({ delay }) => delay)).toEqual([1000, 1000, 1000, 1500, 4000]);
  const [, , before, reveal, after] = frames;
  const corner = (square) =>
    square
      .split(",")
      .filter((_, at) => at % 20 > 12 && at < 140)
      .join();
  expect(difference(corner(before.e4), corner(reveal.e4))).toBeGreaterThan(10);
  expect(difference(corner(before.d5), corner(reveal.d5))).toBeGreaterThan(10);
  expect(difference(corner(reveal.d5), corner(after.d5))).toBeLessThan(3);
});

test("the board's colours are remembered, and a backup carries them", async () => {
  const player = await analyst(SMALL_PHONES[0][1]);
  const darkSquare = ({ page }) =>
    page
      .locator(".drawing .dark rect")
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
  const seen = new Set();
  await player.press("Language and board");
  for (const name of ["Brown", "Green", "Blue", "Grey", "High contrast"]) {
    await player.page.getByRole("radio", { name }).check();
    await expect.poll(async () => seen.has(await darkSquare(player))).toBe(false);
    seen.add(await darkSquare(player));
  }
  await player.inspect("board-sets");
  const chosen = [...seen].at(-1);
  const backup = await backupOf(player);
  expect(await darkSquare(player)).toBe(chosen);
  const other = await visit();
  await restore(other, backup, /backup|New to this/);
  await expect.poll(() => darkSquare(other)).toBe(chosen);

  const needy = await analyst({ ...DESKTOP, contrast: "more" });
  expect(await darkSquare(needy)).toBe(chosen);
});

/** Every square in a list has the same colour and the same piece, and another status or facing. */
const ALIKE = [
  [
    "feint&as=white&fen=4k3/8/1P1P1P1P/8/1p1p1p2/8/8/4K3 w - - 0 1 MmuMU?MUM",
    8,
    ["b6 d6 f6 h6", "b4 d4 f4"],
  ],
  ["feeble&fen=k5/1Q1Q2/6/1Q1Q2/6/5K w - - 0 1 b5=n,d5=ne,b3=e,d3=sw 0,0", 6, ["b5 d5 b3 d3"]],
  ["feeble&fen=k5/1q1q2/6/1q1q2/6/5K w - - 0 1 b5=s,d5=se,b3=w,d3=nw 0,0", 6, ["b5 d5 b3 d3"]],
];

test("in shades of grey, every set tells the marks apart, and the facings", async () => {
  const reader = await visit({ viewport: { width: 320, height: 520 } });
  const { page } = reader;
  for (const [fields, size, lists] of ALIKE) {
    await page.goto("about:blank");
    await page.goto(`${server.url}/embed#variant=${fields}`);
    await expect
      .poll(() =>
        page
          .locator(".man use")
          .first()
          .evaluate((it) => it.getBBox().width),
      )
      .toBeGreaterThan(0);
    for (const set of BOARD_SETS) {
      await page.evaluate((set) => void (document.documentElement.dataset.board = set), set);
      const picture = await page.locator(".board").screenshot({ animations: "disabled" });
      const [squares] = await framesOf(reader, picture, "png", size);
      for (const list of lists.map((it) => it.split(" ")))
        for (const [index, one] of list.entries())
          for (const other of list.slice(index + 1))
            expect(
              difference(squares[one], squares[other]),
              `${set}: ${one}, ${other}`,
            ).toBeGreaterThan(3);
    }
  }
});
