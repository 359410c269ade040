// The protocol of live games with no server. The server here is only the referee.
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { describe, expect, test } from "vitest";
import { armyOf, openingOf } from "../../src/common/links/commitments";
import { invitationCode, parcelCode, readLiveCodes } from "../../src/common/links/live/codes";
import { sealed, unsealed } from "../../src/common/links/live/envelope";
import { ownMarking } from "../../src/common/links/live/secrets";
import { MARKS } from "../support/api";
import { FEINT_GAME, refereedBy } from "../support/link";
import { LiveGame, Page } from "../support/live";
import { picker } from "../support/random";
import { sharedServer } from "../support/server";

refereedBy(sharedServer());

const MINUTE = { clock: { initial: 60, increment: 1 } };
const OFFERS = ["draw", "takeback", "rematch"];
const feintAfter = async (plies, terms, marks) =>
  (await LiveGame.begin("feint", terms, marks)).play(FEINT_GAME.slice(0, plies));
/** White's clock is running. */
const timed = async (terms) =>
  (await LiveGame.begin("chess", { ...MINUTE, ...terms })).play(["e2e4", "e7e5"]);
const actsOf = (page) => page.seat.logs[page.seat.me].map(({ act }) => act);

/** Both do whatever they can at any time, while packets are lost, repeated and overtaken. */
async function playBadlyCarried(game, pick) {
  const oneIn = (count) => pick([...Array(count).keys()]) === 0;
  for (let count = 0; count < 260; count++) {
    const page = pick(game.pages);
    game.pass(pick([0, 0, 0.1, 0.7]));
    const packet = pick(game.flying);
    if (packet && !oneIn(3)) {
      if (!oneIn(4)) game.flying.splice(game.flying.indexOf(packet), 1);
      if (!oneIn(4)) await game.deliver(packet);
    } else if (page.seat.summary.stage === "inviting" || oneIn(9)) await page.reopen();
    else if (oneIn(3)) await page.offer(pick(count < 180 ? OFFERS.slice(1) : OFFERS), !oneIn(3));
    else if (oneIn(8)) await page.step({ type: "say", text: `${count}` });
    else if (oneIn(count < 200 ? 150 : 8))
      await page.step({ type: pick(["resign", "abort", "claim"]) });
    else if (page.seat.summary.stage === "marking")
      await page.step({ type: "mark", squares: MARKS[page.seat.me] });
    else if (page.legal().length > 0) {
      const attempts = page.position.choices
        .filter(({ kind }) => kind !== "quiet")
        .map(({ move }) => move);
      await page.move(pick(attempts.length > 0 && oneIn(2) ? attempts : page.legal()));
    }
    // Marks are opened for good, so the game must stay over.
    for (const { standing, outcome } of game.pages)
      expect(Boolean(outcome) || Object.keys(standing.markings).length === 0).toBe(true);
  }
}

test.each(
  Array.from({ length: 24 }, (_, seed) => [["feint", "feint", "feeble"][seed % 3], seed + 1]),
)(
  "both sides of %s agree, however packets are dropped, repeated and reordered (seed %i)",
  async (variant, seed) => {
    const game = await LiveGame.invite(variant, { clock: seed % 2 ? { initial: 15 } : null });
    await game.black.reopen();
    await playBadlyCarried(game, picker(seed * 7919));
    game.flying = [];
    for (const page of game.pages) await page.reopen();
    await game.flush();
    game.expectAgreement();
    expect(game.white.seat.logs.black.length).toBeGreaterThan(3);
  },
);

test("an attempt resolves with no help from the players, and so does a mate that hangs on a mark", async () => {
  const game = await feintAfter(7);
  expect(game.white.position.history.at(-1)).toBe("Bxg5:uu");
  await game.play(FEINT_GAME.slice(7));
  game.expectAgreement({ result: "1-0", reason: "checkmate" });
  expect(game.white.standing.markings.black.marks).toEqual(MARKS.black);
});

test("all that is sent opens only the pieces that attempts involved", async () => {
  const game = await feintAfter(12);
  const sent = JSON.stringify(game.sent);
  const opened = game.pages.flatMap(({ seat, standing }) => {
    const marking = ownMarking(seat, standing);
    for (const secret of [seat.secret, marking.secret]) expect(sent).not.toContain(secret);
    return armyOf(seat.terms, seat.me).filter((piece) =>
      sent.includes(openingOf(marking, piece).salt),
    );
  });
  expect(opened).toEqual(["c1", "d2", "a8", "b7", "c7", "g7"]);
  expect(sent).not.toContain('"marks"');
});

test("a game of 60 moves takes under 150 packets", async () => {
  const [game, pick] = [await LiveGame.begin("feint"), picker(5)];
  while (game.white.standing.moves.length < 120 && !game.white.outcome)
    await game.play([pick(game[game.white.standing.turn].legal())]);
  await game.black.step({ type: "resign" });
  await game.flush();
  game.expectAgreement({ result: "1-0", reason: "resignation" });
  expect(game.white.standing.moves).toHaveLength(120);
  expect(game.sent.length).toBeLessThan(150);
});

describe("what crosses on the way", () => {
  test("both mark at once, and either resigns out of turn", async () => {
    const game = await LiveGame.invite("feint");
    await game.black.step({ type: "mark", squares: MARKS.black });
    await game.deliver(game.flying.pop());
    await game.white.step({ type: "mark", squares: MARKS.white });
    await game.white.move("e2e4");
    await game.white.step({ type: "resign" });
    await game.flush();
    game.expectAgreement({ result: "0-1", reason: "resignation" });
  });

  test("a draw that is accepted stands, though it was being withdrawn, but not once that was seen", async () => {
    for (const isSeen of [false, true]) {
      const game = await feintAfter(2);
      await game.white.offer("draw");
      await game.flush();
      await game.white.offer("draw", false);
      if (isSeen) await game.flush();
      await game.black.offer("draw");
      await game.flush();
      game.expectAgreement();
      expect(game.white.outcome?.reason).toBe(isSeen ? undefined : "agreement");
    }
  });

  test("a takeback is made, but never of a move that crossed it or that opened a piece", async () => {
    const game = await feintAfter(4);
    const plies = async () => (
      await game.flush(),
      game.expectAgreement(),
      game.white.standing.moves.length
    );
    await game.black.offer("takeback");
    await game.flush();
    await game.white.offer("takeback");
    expect(await plies()).toBe(3);
    await game.play(["c7c5"]);
    await game.white.offer("takeback");
    await game.flush();
    await game.white.move("d5c6");
    await game.black.offer("takeback");
    expect(await plies()).toBe(5);
    expect(game.white.standing.offers.takeback).toBeUndefined();
    for (const page of game.pages) await page.offer("takeback").then(plies);
    expect(await plies()).toBe(5);
  });
});

describe("the seat", () => {
  test("goes to the first who accepted, in whatever order a relay tells of them", async () => {
    const game = await LiveGame.invite("chess");
    const late = await game.guest();
    await game.black.reopen();
    game.pass(5);
    await late.reopen();
    const [, first, second] = game.flying.splice(0);
    game.white.isSettled = false;
    await game.white.hear(second);
    game.white.isSettled = true;
    await game.white.hear(first);
    await game.play(["e2e4"]);
    await late.hear(...game.sent);
    expect(late.seat.summary.stage).toBe("taken");

    // With the link's key they can write a packet, but it is not the guest's.
    await game.black.move("e7e5");
    await game.white.hear({ ...game.flying.pop(), signer: second.signer });
    expect(game.white.position.history).toEqual(["e4"]);
  });

  test("from a backup catches up from the opponent alone, who cannot rewrite the game", async () => {
    const game = await LiveGame.invite("feint");
    const backup = { ...game.black.seat, isRestored: true };
    await game.black.reopen();
    await game.flush();
    for (const page of game.pages) await page.step({ type: "mark", squares: MARKS[page.seat.me] });
    await game.flush();
    await game.play(FEINT_GAME.slice(0, 5));
    for (let count = 0; count < 30; count++)
      await game.white.step({ type: "say", text: "x".repeat(300) });
    await game.flush();

    game.black = Object.assign(new Page(game, backup), { isInformed: false });
    await game.black.reopen();
    await expect(game.black.step({ type: "mark", squares: [] })).rejects.toThrow(
      "not yet caught up",
    );
    await game.deliver(game.flying.pop());
    const [hash] = game.white.standing.hashes.white;
    for (const [truth, lie, history] of [
      ["f7f6", "f7f5", ["d4"]],
      ["d2d4", "d2d3", ["d3"]],
      [hash, "0".repeat(hash.length), ["d4"]],
    ]) {
      const deceived = new Page(new LiveGame(), backup);
      // With its quotes, or a move could match inside a hash.
      await deceived.hear(
        JSON.parse(JSON.stringify(game.flying[0]).replace(`"${truth}"`, `"${lie}"`)),
      );
      expect(deceived.position.history).toEqual(history);
      expect(deceived.seat.isRestored).toBe(true);
    }

    game.black.isInformed = true;
    await game.flush();
    await game.play(FEINT_GAME.slice(5, 7));
    game.expectAgreement();
    expect(game.black.position.history.at(-1)).toBe("Bxg5:uu");
    expect(Math.max(...game.sent.map((packet) => JSON.stringify(packet).length))).toBeLessThan(
      11_000,
    );
  });

  test("that is played in two places is said to have gone two ways", async () => {
    const game = await LiveGame.begin("chess");
    const twin = new Page(game, game.white.seat);
    await twin.step();
    await game.white.move("e2e4");
    await twin.move("d2d4");
    await game.flush();
    expect(game.black.position.history).toEqual(["e4"]);
    expect(game.black.seat.isForked).toBe(true);
  });
});

describe("the clocks", () => {
  const clocks = (page) => ["white", "black"].map((color) => Math.round(page.seconds(color)));

  test("run once both have moved, and delay within the allowance costs nobody", async () => {
    const game = await timed();
    game.pass(10);
    await game.white.move("g1f3");
    game.pass(0.9);
    await game.flush();
    game.pass(5);
    await game.black.move("b8c6");
    game.pass(0.9);
    await game.flush();
    expect(clocks(game.white)).toEqual([51, 56]);
    expect(game.black.seconds("black")).toBe(56);
  });

  test("charge a frozen page on both sides, and not its opponent", async () => {
    const game = await (await timed()).play(["g1f3"]);
    game.pass(5, ["white", "asleep"]);
    await game.black.move("b8c6");
    game.pass(30, ["white", "asleep"]);
    await game.flush();
    await game.play(["f1c4"]);
    for (const page of game.pages) expect(clocks(page)).toEqual([32, 56]);
  });

  test("charge nobody while no relay answers, or for a link's way by hand", async () => {
    const game = await timed();
    await game.white.move("g1f3");
    game.pass(100, ["white", "offline"], ["black", "offline"]);
    expect(clocks(game.white)).toEqual([61, 60]);
    await game.flush();
    await game.black.move("b8c6");
    game.pass(100, ["white", "asleep"]);
    await game.white.hear({ ...game.flying.pop(), isByHand: true });
    expect(clocks(game.white)).toEqual([61, 61]);
  });

  test("a page whose own time runs out says so, and opens its marks", async () => {
    const game = await feintAfter(2, MINUTE);
    game.pass(60);
    await game.white.step();
    await game.flush();
    game.expectAgreement({ result: "0-1", reason: "timeout" });
    expect(Object.keys(game.black.standing.markings)).toHaveLength(2);
  });

  test("a flag is claimed only after the allowance, and a page that slept agrees", async () => {
    const game = await timed();
    game.pass(61, ["white", "asleep"]);
    await game.black.step({ type: "claim" });
    expect(game.black.outcome).toBeUndefined();
    game.pass(1, ["white", "asleep"]);
    await game.black.step({ type: "claim" });
    expect(game.black.standing.end.answer).toBeUndefined();
    await game.flush();
    game.expectAgreement({ result: "0-1", reason: "timeout" });
    expect(game.black.standing.end.answer).toBe("flag");
  });

  test("a move that says it was quick is timed by the other page, and the flag is disputed", async () => {
    const game = await timed();
    await game.white.move("g1f3");
    game.pass(70);
    await game.flush();
    expect(clocks(game.white)[0]).toBe(61);
    expect(game.black.seconds("white")).toBeLessThan(0);
    await game.black.step({ type: "claim" });
    await game.flush();
    game.expectAgreement({ result: "*", reason: "timeout" });
  });

  test.each([
    ["a bare king", { fen: "4k3/8/8/8/8/8/3QP3/4K3 w - - 0 1" }, ["e2e4", "e8e7"]],
    ["a draw offer", {}, ["e2e4", "e7e5"]],
  ])("a flag against %s draws", async (_, start, moves) => {
    const game = await (await LiveGame.begin("chess", { ...MINUTE, ...start })).play(moves);
    if (!start.fen) await game.black.offer("draw").then(() => game.flush());
    game.pass(60);
    await game.white.step();
    await game.flush();
    game.expectAgreement({ result: "1/2-1/2", reason: "timeout" });
  });

  test("days are given afresh for each move", async () => {
    const game = await timed({ clock: { days: 1 } });
    game.pass(80_000);
    await game.play(["g1f3"]);
    expect(clocks(game.black)).toEqual([86_400, 86_400]);
  });
});

test("an entry that cheats is refused with its cause, and changes nothing", async () => {
  const game = await feintAfter(4);
  const marking = ownMarking(game.white.seat, game.white.standing);
  const move = (text, attacker) => ({ type: "move", move: text, attacker, took: 0, at: 0 });
  async function refuses(by, act, cause) {
    const { foul, logs } = await game.forge(by, act);
    expect(foul).toMatch(cause);
    expect(logs).toEqual(game.white.seat.logs);
  }
  await refuses("white", move("d1d8"), /illegal move, d1d8: \w/);
  await refuses("black", move("a7a6"), "does not call for");
  await refuses("white", move("d5c6"), "does not open White’s piece from d2");
  await refuses("white", move("a2a3", openingOf(marking, "a2")), "illegal move, a2a3");
  await refuses(
    "white",
    move("d5c6", { ...openingOf(marking, "d2"), marked: false }),
    "false opening",
  );
  await refuses("white", { type: "open", target: openingOf(marking, "a2") }, "does not call for");
  await refuses(
    "white",
    { type: "reveal", ...marking, marks: MARKS.white.slice(1) },
    "false opening",
  );
  await refuses("white", { type: "commit", hashes: [] }, "does not call for");

  const nine = await feintAfter(2, {}, { ...MARKS, white: [...MARKS.white, "h2"] });
  const all = ownMarking(nine.white.seat, nine.white.standing);
  expect((await nine.forge("white", { type: "reveal", ...all })).foul).toMatch("broken quota");
});

test("a player's messages are limited, and the game can still end", async () => {
  const game = await feintAfter(2);
  const said = {
    act: { type: "say", text: "a", at: 0 },
    seen: game.white.seat.logs.black.length,
    tag: "0".repeat(16),
  };
  game.white.seat.logs.white.push(...Array(429).fill(said));
  await expect(game.white.step({ type: "say", text: "b" })).rejects.toThrow("no room");
  await game.white.step({ type: "resign" });
  expect(actsOf(game.white).at(-1).type).toBe("reveal");
});

test("an invitation and a packet go through their codes, and only the same terms read a packet", async () => {
  const game = await LiveGame.begin("feeble", { clock: { days: 3 }, shuffle: true });
  const { seat } = game.white;
  const invitation = { terms: seat.terms, relays: ["wss://a.example/", "ws://127.0.0.1:9/"] };
  const packet = game.sent.at(-1);
  const event = sealed(seat, packet, game.now);
  const read = readLiveCodes(`${invitationCode(invitation)} and ${parcelCode(seat.id, event)}`);
  expect(read.invitation).toEqual(invitation);
  expect(unsealed(seat.terms, read.parcels[0].eventFor(seat.terms))).toEqual(packet);

  const copy = () => JSON.parse(JSON.stringify(event));
  expect(unsealed({ ...seat.terms, clock: null }, copy())).toBeUndefined();
  expect(unsealed(seat.terms, { ...copy(), created_at: 1 })).toBeUndefined();
  expect(unsealed(seat.terms, finalizeEvent(copy(), generateSecretKey()))).toBeUndefined();
  const elsewhere = invitationCode({ ...invitation, relays: ["ws://a.example/"] });
  expect(() => readLiveCodes(elsewhere)).toThrow("altered");
});
