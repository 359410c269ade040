// Backups in both editions. tests/site/backup.test.ts has the games that are played with no server.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game, MARKS } from "../support/api";
import { backupOf, FIRST_FORMAT, resealed, restore } from "../support/backup";
import { sharedBrowser, SMALL_PHONES } from "../support/browser";
import { newPlayer, signIn } from "../support/club";
import { Correspondent } from "../support/correspondent";
import { sharedServer } from "../support/server";
import { serverTest } from "../support/site";

const server = sharedServer();
const visit = sharedBrowser(server);
const [[, UPRIGHT]] = SMALL_PHONES;

/** One study, and some progress. */
const STUDY = resealed(readFileSync(FIRST_FORMAT, "utf8"), (contents) => {
  contents.games = [];
  delete contents.values.seats;
});
const contentsOf = async (user) => JSON.parse(await backupOf(user)).contents;

test("a game by link from a backup that is a move old catches up, and plays on", async () => {
  const [white, black, phone] = await Promise.all(
    [undefined, undefined, UPRIGHT].map(async (device) => Correspondent.at(await visit(device))),
  );
  await black.start(/^Feint/, "Black");
  await black.visitor.mark(MARKS.black);
  await white.page.goto(await black.send());
  await white.visitor.press("Accept");
  await white.visitor.mark(MARKS.white);
  await white.visitor.sees(/^Your move/);
  const backup = await backupOf(white.visitor);
  await white.visitor.sees("Keep it to yourself");
  await white.page.goBack();
  await black.paste(await white.play("d2d4"));
  const latest = await black.play("c7c5");

  await restore(phone.visitor, backup, "New to this browser: 1 game by link.");
  await phone.visitor.inspect("backup-restored");
  await phone.page.getByRole("link", { name: /Feint.*as White/ }).tap();
  await phone.visitor.sees("Is it still your move?");
  await phone.visitor.seesTogether(".board", phone.visitor.button("Paste a link"));
  await phone.visitor.inspect("link-restored");
  await phone.page.goto(latest);
  await phone.visitor.sees("1. d4");
  await phone.visitor.seesTogether(".board", phone.visitor.button("Yes, catch up"));
  await phone.visitor.inspect("link-catch-up");
  await phone.visitor.press("Yes, catch up");
  await black.paste(await phone.play("d4c5"));
  await expect.poll(() => black.visitor.moves()).toEqual(["d4", "c5", "dxc5:mm"]);
});

test("a review joins the study that is here, and what cannot be read is kept apart", async () => {
  const user = await visit();
  await restore(user, STUDY, "1 study.");
  const later = resealed(STUDY, ({ studies, values }) => {
    studies[0].reviews = { d4: { moves: [] } };
    Object.assign(values, { puzzles: { good: true, bad: 7 }, ofALaterVersion: [1] });
  });
  await restore(user, later, "1 study.");
  await restore(user, later, "no game or study");
  await user.sees("cannot read some of what is stored");
  const { studies, values } = await contentsOf(user);
  expect(studies.map(({ reviews }) => reviews)).toEqual([{ d4: { moves: [] } }]);
  expect(values.puzzles).toEqual({ abc: true, good: true });
  expect(values.unreadable).toEqual([
    { key: "puzzles", value: { bad: 7 } },
    { key: "ofALaterVersion", value: [1] },
  ]);
});

test.each([
  ["local storage", "Storage", "setItem"],
  ["IndexedDB", "IDBObjectStore", "put"],
])("with %s full, restoring says so, and works once there is room", async (_name, ...writer) => {
  const user = await visit();
  await user.page.addInitScript(([type, method]) => {
    const write = window[type].prototype[method];
    window[type].prototype[method] = function (...values) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return write.apply(this, values);
    };
  }, writer);
  await restore(user, STUDY, "the backup is not all restored");
  await user.page.evaluate(() => (window.hasRoom = true));
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(STUDY) };
  await user.page.getByLabel("Backup file").setInputFiles(file);
  await user.sees("Restored.");
  await user.page.reload();
  expect(await contentsOf(user)).toMatchObject({
    studies: [{}],
    values: { puzzles: { abc: true } },
  });
});

serverTest("a server's backup has seats but no name, and gives no browser both sides", async () => {
  const game = await Game.begin(server, { variant: "chess" });
  const [white, black, fresh] = [await visit(), await visit(), await visit()];
  await white.sit(game, "white");
  await black.sit(game, "black");
  const player = await newPlayer(server);
  await signIn(white, player);
  const backup = await backupOf(white);
  expect(backup).not.toContain(player.key);

  await restore(black, backup, "no game or study");
  expect(JSON.stringify((await contentsOf(black)).values)).not.toContain(game.tokens.white);
  await restore(
    fresh,
    readFileSync(FIRST_FORMAT),
    /1 study\. Left .*: 2 games played with no server/,
  );
  await restore(fresh, backup, "1 game.");
  await fresh.page.getByRole("region", { name: "My games" }).getByRole("link").click();
  await fresh.move("e2e4");
});
