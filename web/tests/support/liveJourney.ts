// Two friends' whole evening through bad relays, in any pair of browsers.
import { hexToBytes } from "@noble/hashes/utils";
import { decrypt } from "nostr-tools/nip44";
import { expect } from "vitest";
import { armyOf, hashOf } from "../../src/common/links/commitments";
import { readLiveCodes } from "../../src/common/links/live/codes";
import { derived, idFor } from "../../src/common/links/live/secrets";
import { MARKS } from "./api";
import { SMALL_PHONES } from "./browser";
import { PortableVisitor } from "./portable";
import { DEAD_RELAY, HostileRelay, Relay } from "./relay";
import { ownHost } from "./site";

/** A Chromium phone, from `siteBrowser`. */
async function openPhone(visit, site) {
  const { page } = await visit({ site, device: SMALL_PHONES[0][1], expected: DEAD_RELAY });
  await page.goto(site);
  page.mouse.click = (x, y) => page.touchscreen.tap(x, y);
  return new PortableVisitor(page);
}

/** Runs in the page. It notices time as it passes, unless it is frozen. */
export function passSeconds({ seconds, isFrozen = false }) {
  if (!window.skipped) {
    window.skipped = { ms: 0 };
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + window.skipped.ms;
    }
  }
  for (let second = 0; second < seconds; second++) {
    window.skipped.ms += 1000;
    if (!isFrozen) document.dispatchEvent(new Event("visibilitychange"));
  }
}

/** Nothing of a Chromium page runs, timers and sockets too, during `meanwhile`. */
export async function freeze(page, seconds, meanwhile) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  await Promise.all([
    new Promise((resolve) => devtools.once("Debugger.paused", resolve)),
    devtools.send("Debugger.pause"),
  ]);
  await meanwhile();
  await devtools.send("Runtime.evaluate", {
    expression: `(${passSeconds})({ seconds: ${seconds}, isFrozen: true })`,
  });
  await devtools.send("Debugger.disable");
}

/** Runs in the page. */
function secondsOf(side) {
  const [minutes, seconds] = document
    .querySelector(`[aria-label^="${side}’s clock"]`)
    .textContent.split(":");
  return 60 * minutes + Number(seconds);
}

async function play(white, black, moves) {
  for (const [ply, move] of Object.entries(moves)) {
    const mover = ply % 2 === 0 ? white : black;
    await mover.reachesPly(Number(ply));
    await mover.seesHeading("Your move");
    await mover.make(move);
    if (move === "c1g5") await mover.press("Give up");
    await mover.reachesPly(Number(ply) + 1);
  }
}

async function invite(host, guest, ...choices) {
  await host.start(...choices, "A friend", "White", "10+5");
  await host.sees("Send this link");
  const link = await host.page.evaluate(() => document.querySelector(".shared-link input").value);
  await guest.page.goto(link);
  await guest.sees("which see your IP address");
  await guest.press("Accept");
  return link;
}

async function resign(loser, winner) {
  await loser.press("Resign");
  await loser.press("Yes, resign");
  await Promise.all([loser.sees("You lost"), winner.sees("You won")]);
}

async function rematch(asker, other) {
  await asker.press("Rematch");
  await other.press("Accept");
  for (const player of [asker, other])
    await player.finds(() => document.querySelector(".table.over")).toBeNull();
}

/** While the game goes on: nothing is in clear, and the link's key opens only these pieces. */
function expectSecretsKept(relays, link, opened) {
  const { terms } = readLiveCodes(link).invitation;
  const events = relays.flatMap((relay) => relay.events());
  const hidden = (name, value) => (name === "content" ? atob(value) : value);
  const seen = relays
    .flatMap((relay) => relay.seen)
    .map((text) => JSON.stringify(JSON.parse(text, hidden)));
  for (const word of ['"d2d4', "c1g5", "marked", "Good luck", terms.key])
    expect(seen.join()).not.toContain(word);
  for (const { tags } of events) expect(tags.map(([name]) => name)).toEqual(["t", "expiration"]);

  const plain = events
    .map(({ content }) => decrypt(content, hexToBytes(derived("cipher", terms))))
    .join();
  expect(plain).toContain("Good luck");
  expect(plain).not.toMatch(/"(marks|secret)"/);
  const openings = [...plain.matchAll(/"marked":(\w+),"salt":"(\w+)"/g)];
  const isOpened = (piece) =>
    openings.some(([, marked, salt]) =>
      plain.includes(hashOf(idFor(terms), piece, { marked: marked === "true", salt })),
    );
  expect(["white", "black"].flatMap((color) => armyOf(terms, color)).filter(isOpened)).toEqual(
    opened,
  );
  expect(new Set(openings.map(([, , salt]) => salt)).size).toBe(opened.length);
}

/** `openOther` is given an address, and gives a PortableVisitor. */
export async function liveJourney(visit, openOther) {
  const relays = [await Relay.start(200), await HostileRelay.start(), await Relay.start()];
  const site = await ownHost();
  site.relays = relays.map(({ url }) => url);
  const [phone, friend] = [await openPhone(visit, site.url), await openOther(site.url)];

  const link = await invite(phone, friend, "Feint");
  relays[2].die();
  await Promise.all([phone.mark(MARKS.white), friend.mark(MARKS.black)]);
  await play(phone, friend, ["d2d4", "g7g5"]);
  await friend.page.reload();
  await play(phone, friend, { 2: "c1g5" });
  await phone.sees("Bxg5:uu");
  await phone.page.reload();
  await play(phone, friend, { 3: "e7e6" });
  await phone.click(".chat input");
  await phone.page.keyboard.type("Good luck\n");
  await friend.sees("Good luck");
  expectSecretsKept(relays, link, ["c1", "g7"]);
  await resign(friend, phone);
  for (const player of [phone, friend]) await player.sees("Both match the hashes");

  await rematch(friend, phone);
  await Promise.all([friend.mark(MARKS.white), phone.mark(MARKS.black)]);
  await play(friend, phone, ["e2e4"]);
  await phone.reachesPly(1);
  await phone.finds(() => document.querySelector(".series").textContent).toContain("You 1–0");

  await invite(friend, phone, "Feeble");
  await play(friend, phone, ["b1=ne", "c5c4", "a2a3", "a5a4"]);
  await friend.reachesPly(4);
  const before = await friend.page.evaluate(secondsOf, "Black");
  await freeze(phone.page, 60, async () => {
    await play(friend, phone, { 4: "f2f3" });
    await friend.page.evaluate(passSeconds, { seconds: 60 });
  });
  await play(friend, phone, { 5: "f5f4" });
  await friend.reachesPly(6);
  for (const { page } of [phone, friend]) {
    // The frozen page has lost the minute, less the increment, and its opponent has not.
    expect(before - (await page.evaluate(secondsOf, "Black"))).toBeGreaterThan(45);
    expect(await page.evaluate(secondsOf, "White")).toBeGreaterThan(before - 45);
  }
  await resign(friend, phone);
  await rematch(phone, friend);
  await play(phone, friend, ["c2c3"]);
  await friend.reachesPly(1);
}
