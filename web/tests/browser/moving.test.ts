import { describe, expect, test } from "vitest";
import { DESKTOP, PHONE, SMALL_PHONES, sharedBrowser } from "../support/browser";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);

const count = (player, selector) => expect.poll(() => player.page.locator(selector).count());
const movesOf = (player) => expect.poll(() => player.moves());

async function friends(fen, device) {
  const [white, black] = [await visit(device), await visit(device)];
  await white.start([/^Chess/, "A friend"], { fen });
  await white.invite(black);
  await white.sees("Your move");
  await black.sees("White to move");
  return [white, black];
}

describe("Feeble's turns", () => {
  const CROWDED = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1 - 3,0";

  test.each(SMALL_PHONES)("hide nothing, and a tap only shows one: %s", async (_name, device) => {
    const player = await visit(device);
    await player.start([/^Feeble/, "One device"], { fen: CROWDED, minutes: "120" });
    await player.sees("White to move");
    const before = await player.page.locator(".board").boundingBox();
    await player.tap("c1");
    await player.seesTogether(".board", "[data-turn]", ".turn-count", "[role=timer]");
    expect(await player.page.locator(".board").boundingBox()).toEqual(before);
    const box = await player.button(/^Turn west/).boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(40);

    await player.press(/^Turn east/);
    await count(player, ".preview").toBe(1);
    await player.press(/^Turn west/);
    await count(player, ".preview").toBe(2);
    await player.tap("b1");
    await count(player, ".preview").toBe(0);
    expect(await player.cell("b1").getAttribute("aria-selected")).toBe("true");
    expect(await player.moves()).toEqual([]);

    await player.press("Turn north-east: attacks d2");
    await player.press("Turn north-east: attacks d2. Play it");
    await movesOf(player).toEqual(["Nb1=NE"]);
    await player.sees("must step");
    await player.tap("a5", "a4");
    await player.sees("White to move");
    await player.tap("a1");
    await player.press("Turn east: barred");
    await player.sees("You have turned four times in a row");
  });

  test("a mouse shows one by hovering, the keyboard by focus, and neither plays it", async () => {
    const player = await visit();
    await player.start([/^Feeble/, "One device"], { fen: CROWDED });
    await player.sees("White to move");
    await player.tap("a1");
    await player.button(/^Turn east/).hover();
    await count(player, ".preview").toBe(1);
    await player.cell("c4").hover();
    await count(player, ".preview").toBe(0);
    await player.cell("a1").focus();
    for (const key of ["Tab", "Tab"]) await player.page.keyboard.press(key);
    await count(player, ".preview").toBe(1);
    await player.page.keyboard.press("Escape");
    await count(player, "[data-turn]").toBe(0);
    expect(await player.page.locator("[data-square=a1]:focus").count()).toBe(1);
    expect(await player.moves()).toEqual([]);
    await player.make("a1=e");
    await movesOf(player).toEqual(["Ra1=E"]);
  });
});

serverTest(
  "premoves recapture by tapping, refuse the impossible, and promote unasked",
  async () => {
    const [white, black] = await friends("3qk3/7p/8/3p4/4P3/8/1p5K/8 w - -", PHONE);
    await black.tap("d8", "c6");
    await count(black, "[aria-selected=true]").toBe(0);
    expect(await black.page.locator(".premove").count()).toBe(0);
    // Nothing attacks the king's side, so these taps only change the selection.
    await black.tap("e8", "d8");
    await count(black, "[data-square=d8][aria-selected=true]").toBe(1);
    await black.tap("d5");
    await count(black, ".premove").toBe(2);
    await white.tap("e4", "d5");
    await movesOf(white).toEqual(["exd5", "Qxd5"]);

    await movesOf(black).toHaveLength(2);
    await black.tap("b2", "b1");
    await white.tap("h2", "h3");
    await movesOf(white).toEqual(["exd5", "Qxd5", "Kh3", "b1=Q"]);
  },
);

serverTest("a takeback drops a premove, and its squares", async () => {
  const [white, black] = await friends("4k3/p7/8/8/8/8/P7/4K3 w - -", DESKTOP);
  await white.move("a2a3");
  await black.move("a7a6");
  await white.move("a3a4");
  await white.tap("a4", "a5");
  await count(white, ".premove").toBe(2);
  await black.press("Take back");
  await white.press("Accept");
  await movesOf(white).toEqual(["a3"]);
  await count(white, ".premove").toBe(0);
});

serverTest("a king put on its rook castles: by drag, by tap and as a premove", async () => {
  const fen = "r3k2r/p7/8/8/8/8/P7/R3K2R w KQkq -";
  const [white, black] = await friends(fen, DESKTOP);
  await black.tap("e8", "h8");
  await white.drag("e1", "a1");
  await movesOf(white).toEqual(["O-O-O", "O-O"]);

  await white.start([/^Chess/, "One device"], { fen: fen.replace("KQkq", "Kkq") });
  await white.sees("White to move");
  await white.tap("e1", "a1");
  await count(white, "[data-square=a1][aria-selected=true]").toBe(1);
  await white.tap("e1", "h1");
  await white.sees("Black to move");
  // With the king selected, its rook can still be dragged.
  await white.tap("e8");
  await white.drag("h8", "h5");
  await movesOf(white).toEqual(["O-O", "Rh5"]);
});

describe("arrows are drawn in a live game", () => {
  const arrowsOf = (player) =>
    expect.poll(() =>
      player.page.locator("[data-arrow]").evaluateAll((all) => all.map((a) => a.dataset.arrow)),
    );

  test("with the right button, until the next click", async () => {
    const player = await visit();
    await player.start([/^Chess/, "One device"]);
    async function draw(from, to) {
      await player.cell(from).hover();
      await player.page.mouse.down({ button: "right" });
      await player.cell(to).hover();
      await player.page.mouse.up({ button: "right" });
    }
    await draw("e2", "e4");
    await draw("f7", "f7");
    await arrowsOf(player).toEqual(["e2e4", "f7f7"]);
    await draw("e2", "e4");
    await arrowsOf(player).toEqual(["f7f7"]);
    await player.tap("a5");
    await arrowsOf(player).toEqual([]);
  });

  test("by holding a finger and then dragging it, which moves nothing", async () => {
    const player = await visit(PHONE);
    await player.start([/^Chess/, "One device"]);
    await player.sees("White to move");
    const session = await player.page.context().newCDPSession(player.page);
    async function finger(type, square) {
      const box = square && (await player.cell(square).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await finger("touchStart", "g1");
    await arrowsOf(player).toEqual(["g1g1"]);
    await finger("touchMove", "f3");
    await finger("touchEnd");
    await arrowsOf(player).toEqual(["g1f3"]);
    expect(await player.labelOf("f3")).toBe("f3, empty");
    await player.tap("e2", "e4");
    await movesOf(player).toEqual(["e4"]);
    await arrowsOf(player).toEqual([]);
  });
});
