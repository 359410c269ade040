import { expect, test } from "vitest";
import { decode, encode } from "../../src/common/links/format";
import { MARKS } from "../support/api";
import { DESKTOP, sharedBrowser, SMALL_PHONES } from "../support/browser";
import { Correspondent } from "../support/correspondent";
import { FEINT_GAME } from "../support/link";
import { ownServer, sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, UPRIGHT], [, SIDEWAYS]] = SMALL_PHONES;

const person = async (device = DESKTOP) => Correspondent.at(await visit(device));

/** Black invites, and White accepts and is to move. */
async function begin(variant, devices = []) {
  const [white, black] = [await person(devices[0]), await person(devices[1])];
  const hasMarks = variant.test("Feint");
  await black.start(variant, "Black");
  if (hasMarks) await black.visitor.mark(MARKS.black);
  await white.page.goto(await black.send());
  await white.visitor.press("Accept");
  if (hasMarks) await white.visitor.mark(MARKS.white);
  return { white, black };
}

async function exchange(first, second, moves) {
  for (const [ply, move] of moves.entries()) {
    const [mover, reader] = ply % 2 === 0 ? [first, second] : [second, first];
    await reader.paste(await mover.play(move));
  }
}

/** The same link with another transcript, and a sound checksum. */
function tampered(link, change) {
  const game = decode(link);
  change(game);
  return link.replace(/TLINK\w+/, encode(game));
}

test("two phones finish a Feint game, with en passant, a failed attempt and a promotion", async () => {
  const { white, black } = await begin(/^Feint/, [UPRIGHT, SIDEWAYS]);
  await black.page.goto(await white.play(FEINT_GAME[0]));
  expect(await white.page.getByText("Link copied").count(), "a phone shares").toBe(0);
  await black.draft(FEINT_GAME[1]);
  await black.visitor.seesTogether(".board", black.visitor.button("Send"));
  await white.pasteReply(`Your turn!\n${(await black.send()).replace(/.{70}/g, "$&\n")}\nBye`);
  await exchange(white, black, FEINT_GAME.slice(2, 6));

  await white.draft("c1g5");
  await white.visitor.sees("The pawn's status is to come");
  await white.visitor.seesTogether(".board", white.visitor.button("Send"));
  await white.visitor.inspect("link-draft");
  expect(await white.visitor.labelOf("g5")).toContain("unknown");
  await black.paste(await white.send());
  await black.visitor.sees("A feint! Their unmarked bishop fell attacking your unmarked pawn.");
  await white.visitor.inspect("link-waiting");
  await exchange(black, white, FEINT_GAME.slice(7));
  expect(await white.visitor.labelOf("g5")).toContain("unmarked, revealed");

  // Only Black knows that the rook cannot take the queen.
  await black.visitor.sees("You lost");
  await white.visitor.sees("Waiting for their link");
  await black.visitor.seesTogether(".board", black.visitor.button("Send"));
  await black.visitor.inspect("link-mated");
  await white.paste(await black.send());
  await white.visitor.sees("You won");
  await black.page.goto(server.url);
  await black.page.getByRole("link", { name: /Feint.*as Black.*Lost/ }).click();
  await black.visitor.button("Paste their link").waitFor();
  await black.paste(await white.send());
  for (const { visitor, sent } of [white, black]) {
    await visitor.sees("Both match the hashes");
    expect((await visitor.moves()).filter((san) => san.includes("x"))).toEqual([
      "dxc6:mm",
      "Bxg5:uu",
      "cxb7:mm",
      "bxa8=Q:mm",
      "Qxh5:mu#",
    ]);
    expect(Math.max(...sent.map(({ length }) => length))).toBeLessThan(2000);
  }
  await white.visitor.inspect("link-won");
  await black.pause();
  const pgn = await black.visitor.download("Download PGN");
  expect(pgn).toContain(`[WhiteMarks "${MARKS.white}"]`);
  expect(pgn).toMatch(/Qxh5:mu#\s+1-0/);
  await white.visitor.press("Review");
  await white.page
    .getByRole("button", { name: /bxa8=Q/ })
    .first()
    .waitFor();
});

test("chess ends in mate, and its last link opens as a record in any browser", async () => {
  const [white, black] = [await person(UPRIGHT), await person()];
  await white.start(/^Chess/, "White");
  await white.draft("f2f3");
  await white.visitor.inspect("link-first-draft");
  await black.page.goto(await white.send());
  await black.visitor.inspect("link-invitation");
  await black.visitor.press("Accept");
  await exchange(black, white, ["e7e5", "g2g4", "d8h4"]);
  await white.visitor.sees("You lost");
  await black.visitor.sees("You won");
  await white.visitor.inspect("link-lost");

  const { visitor: stranger } = await person(UPRIGHT);
  await stranger.page.goto(black.sent[0]);
  await stranger.sees("This browser has no seat in this game");
  await stranger.inspect("link-elsewhere");
  await stranger.page.goto(black.sent[1]);
  expect(await stranger.download("Download PGN")).toContain("1. f3 e5 2. g4 Qh4# 0-1");
  await white.page.goto(server.url);
  await white.page.getByRole("link", { name: /Chess.*as White.*Lost/ }).waitFor();
  await white.visitor.inspect("link-home");
});

test("Feeble has turns and no draws, and ends by resignation", async () => {
  const { white, black } = await begin(/^Feeble/, [UPRIGHT, SIDEWAYS]);
  await exchange(white, black, ["b1=ne"]);
  await black.draft("c5c4");
  expect(await black.visitor.button("Offer draw").count()).toBe(0);
  await black.visitor.seesTogether(".board", black.visitor.button("Send"));
  await white.paste(await black.send());
  await white.visitor.press("Resign");
  await white.visitor.press("Yes, resign");
  await white.visitor.seesTogether(".board", white.visitor.button("Send"));
  await black.paste(await white.send());
  await black.visitor.sees("Black wins by resignation");
  expect(await black.visitor.moves()).toEqual(["Nb1=NE", "c4"]);
  expect(await black.visitor.download("Download PGN")).toMatch(
    /Date "\d{4}\.\d\d\.\d\d".* c4 \{White resigned\.\} 0-1/s,
  );
});

test("Los Alamos ends in an agreed draw", async () => {
  const { white, black } = await begin(/^Los Alamos/);
  await white.draft("c2c3");
  await white.visitor.press("Offer draw");
  await white.visitor.sees("You offer a draw");
  await black.paste(await white.send());
  await black.visitor.press("Accept draw");
  await black.visitor.press("Yes, draw");
  await white.paste(await black.send());
  await white.visitor.sees("Drawn by agreement");
});

test("a set-up position is shown with its invitation, marked with no quota, and played", async () => {
  const [white, black] = [await person(UPRIGHT), await person()];
  const fen = "r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
  await black.start(/^Feint/, "Black", `${server.url}/#${new URLSearchParams({ fen })}`);
  await black.visitor.press("Random");
  await black.visitor.press("Confirm marks");
  await white.page.goto(await black.send());
  await white.page.locator("figure svg").first().waitFor();
  await white.visitor.seesTogether("figure", white.visitor.button("Accept"));
  await white.visitor.inspect("link-set-up");
  await white.visitor.press("Accept");
  await white.visitor.mark(["a1"]);
  await black.paste(await white.play("a1a8"));
  await black.visitor.sees("You lost");
});

test("a bad link is refused with its reason, and the game is left as it was", async () => {
  const { white, black } = await begin(/^Feint/);
  await exchange(white, black, ["d2d4", "c7c5", "d4c5"]);
  const reply = await black.play("e7e6");
  const kept = await white.stored();
  await white.pasteReply("see you tonight");
  await white.visitor.sees("holds no game link");
  for (const [text, reason] of [
    [reply.slice(0, -9), "cut short"],
    [`${reply.slice(0, -40)}0000${reply.slice(-36)}`, "altered"],
    [black.sent[0], "stale"],
    [white.sent.at(-1), "your own link"],
    [tampered(reply, (game) => (game.id = "f".repeat(15))), "from another game"],
    [tampered(reply, ({ turns }) => (turns[2].move = "c7c6")), "rewrites Black’s move 1"],
    [tampered(reply, ({ turns }) => (turns[4].move = "e7e3")), "illegal move, e7e3"],
  ]) {
    await white.paste(text);
    await white.visitor.sees(reason);
  }
  await white.page.goto(reply.slice(0, -9));
  await white.visitor.sees("cut short");
  await white.page.goto(tampered(reply, (game) => (game.variant = "shogi")));
  await white.visitor.sees("a game that is not played here");
  await white.page.goto(black.sent[0]);
  await white.visitor.sees("stale");
  expect(await white.stored()).toEqual(kept);

  await white.page.goto(tampered(reply, ({ turns }) => (turns[4].target.marked = false)));
  await white.visitor.sees("False opening");
  await white.page.reload();
  await white.visitor.sees("False opening: Black’s piece from c7 is called unmarked");
  await white.visitor.inspect("link-foul");
  await white.page.goto(reply);
  await white.visitor.sees(/^Your move/);
  expect(await white.page.getByText("False opening").count()).toBe(0);
});

test("a move can be undone until it is sent, and then not by a tab, Back or an old link", async () => {
  const { white, black } = await begin(/^Feint/);
  await exchange(white, black, ["d2d4"]);
  const reply = await black.play("c7c5");
  for (let times = 0; times < 2; times++) {
    await white.page.goto(reply);
    await white.visitor.sees(/^Your move/);
  }
  await white.draft("a2a3");
  await white.visitor.press("Undo");
  await white.draft("d4c5");
  await white.page.reload();
  const otherTab = await white.page.context().newPage();
  await otherTab.goto(white.page.url());
  const undo = otherTab.getByRole("button", { name: "Undo" });
  await undo.waitFor();
  await white.page.bringToFront();
  await white.visitor.multiClick(white.visitor.button("Send"), 2, () =>
    white.visitor.sees("Link copied"),
  );
  expect(white.sent).toHaveLength(2);
  expect(await white.page.getByRole("dialog").count()).toBe(0);
  await undo.waitFor({ state: "detached" });

  await white.page.goBack();
  await white.visitor.sees("Waiting for their link");
  await white.page.goto(reply);
  await white.visitor.sees("stale");
  expect(await white.visitor.moves()).toEqual(["d4", "c5", "dxc5:m?"]);
  await white.visitor.press("Send again");
  expect(await white.page.getByLabel("Your link").inputValue()).toBe(white.sent[1]);
});

test("a share sheet that is closed sends nothing, and a reply may quote the link that it answers", async () => {
  const { white, black } = await begin(/^Chess/, [UPRIGHT]);
  await white.draft("a2a3");
  await white.page.evaluate(() => {
    const { share } = navigator;
    navigator.share = async () => {
      navigator.share = share;
      window.wasClosed = true;
      throw new DOMException("closed", "AbortError");
    };
  });
  await white.visitor.press("Send");
  await white.page.waitForFunction(() => window.wasClosed);
  await white.page.reload();
  await white.visitor.press("Undo");
  const mine = await white.play("e2e4");
  await black.page.goto(mine);
  await white.paste(`${await black.play("e7e5")}\n\nOn Monday you wrote:\n> ${mine}`);
  await white.visitor.sees(/^Your move/);
  expect(await white.visitor.moves()).toEqual(["e4", "e5"]);
});

test("a browser that stores nothing says so, and a link that cannot be copied is shown", async () => {
  const visitor = await visit();
  await visitor.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await Object.assign(new Correspondent(), { visitor, page: visitor.page }).start(
    /^Feint/,
    "White",
  );
  await visitor.sees("refuses to store the game");
  await visitor.press("Random");
  await visitor.inspect("link-marking");
  await visitor.press("Confirm marks");
  await visitor.press("Send");
  expect(decode(await visitor.page.getByLabel("Your link").inputValue()).turns).toHaveLength(1);
});

serverTest("a link has the address that other devices use", async () => {
  const behind = await ownServer(["--public-url", "https://club.example"]).start();
  const host = await Correspondent.at(await visit(DESKTOP, new RegExp(`^${behind.url}/`)));
  await host.start(/^Chess/, "White", behind.url);
  expect(await host.play("e2e4")).toMatch(/^https:\/\/club\.example\/link#g=TLINK\w+$/);
});
