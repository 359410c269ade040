// Live games with no screens, no relays and a clock that the test moves.
import "./globalCrypto";
import { expect } from "vitest";
import { isInStep, packetOf } from "../../src/common/links/live/packets";
import { advance, timeLeftNow } from "../../src/common/links/live/protocol";
import { guestSeat, hostSeat } from "../../src/common/links/live/seats";
import { ownMarking } from "../../src/common/links/live/secrets";
import { choicesFor } from "../../src/common/links/referee";
import { other } from "../../src/platform/words";
import { MARKS } from "./api";

/** One player's page. */
export class Page {
  heard = [];
  /** When it could not listen, as `{ kind, from, to }`. */
  spells = [];
  isSettled = true;
  isInformed = true;

  constructor(game, seat) {
    Object.assign(this, { game, seat });
  }

  absence = (since) => {
    const absence = { asleep: 0, offline: 0 };
    for (const { kind, from, to } of this.spells)
      absence[kind] += Math.max(0, to - Math.max(from, since));
    return absence;
  };

  async step(wish) {
    const { heard: packets, absence, isSettled, isInformed } = this;
    const news = { packets, wish, now: this.game.now, absence, isSettled, isInformed };
    const { sends, seat, ...state } = await advance(this.seat, news);
    // As storage gives it back.
    Object.assign(this, state, { seat: JSON.parse(JSON.stringify(seat)) });
    if (sends) this.send();
  }

  send() {
    const packet = packetOf(this.seat, this.game.now + this.game.sent.length);
    const heard = JSON.parse(JSON.stringify(packet));
    for (const list of [this.heard, this.game.sent, this.game.flying]) list.push(heard);
  }

  hear(...packets) {
    this.heard.push(...packets);
    return this.step();
  }

  /** It has been reloaded, and the relays have forgotten everything. */
  async reopen() {
    this.heard = [];
    await this.step();
    if (!isInStep(this.seat)) this.send();
  }

  move(move) {
    return this.step({ type: "move", move, ply: this.standing.moves.length });
  }

  offer(offer, agree = true) {
    return this.step({ type: "offer", offer, agree, signer: this.seat.signers[this.seat.me] });
  }

  legal() {
    return choicesFor(this.position, ownMarking(this.seat, this.standing)).map(({ move }) => move);
  }

  seconds(color) {
    return timeLeftNow(this, color, this.game.now, this.absence) / 1000;
  }
}

export class LiveGame {
  now = Date.now();
  /** Every packet, and those that are on their way. */
  sent = [];
  flying = [];

  /** White invites. Nothing has been sent. */
  static async invite(variant, terms = {}) {
    const game = new LiveGame();
    game.white = new Page(
      game,
      await hostSeat({ variant, color: "white", clock: null, ...terms }, []),
    );
    game.black = await game.guest();
    await game.white.reopen();
    return game;
  }

  /** Goes as far as the first move. */
  static async begin(variant, terms = {}, marks = MARKS) {
    const game = await LiveGame.invite(variant, terms);
    await game.black.reopen();
    await game.flush();
    for (const color of ["white", "black"]) {
      await game[color].step({ type: "mark", squares: marks[color] });
      await game.flush();
    }
    return game;
  }

  async guest() {
    return new Page(this, await guestSeat(this.white.seat));
  }

  get pages() {
    return [this.white, this.black];
  }

  deliver(packet) {
    const from = packet.signer === this.white.seat.signers.white ? "white" : "black";
    return this[other(from)].hear(packet);
  }

  /** Delivers everything, until both pages are silent. */
  async flush() {
    for (let count = 0; this.flying.length > 0; count++) {
      expect(count, "the pages do not fall silent").toBeLessThan(200);
      await this.deliver(this.flying.shift());
    }
  }

  async play(moves) {
    for (const move of moves) {
      await this[this.white.standing.turn].move(move);
      await this.flush();
    }
    return this;
  }

  /** A page cannot listen for this long, which passes. */
  pass(seconds, ...absences) {
    const [from, to] = [this.now, (this.now += seconds * 1000)];
    for (const [color, kind] of absences) this[color].spells.push({ kind, from, to });
  }

  /** Delivers an entry that an honest page would not write. Gives the other page's objection. */
  forge(by, act) {
    const { seat } = this[by];
    const entry = { act, seen: seat.logs[other(by)].length, tag: "0".repeat(16) };
    const logs = { ...seat.logs, [by]: [...seat.logs[by], entry] };
    const reader = new Page(this, this[other(by)].seat);
    const packet = packetOf({ ...seat, logs }, this.now + 10_000);
    return reader.hear(packet).then(() => ((this.flying = []), reader.seat));
  }

  expectAgreement(outcome) {
    const [white, black] = this.pages.map(({ seat, standing, position, outcome }) => {
      expect(seat).not.toHaveProperty("foul");
      expect(seat).not.toHaveProperty("isForked");
      return { logs: seat.logs, standing, position, outcome };
    });
    expect(white).toEqual(black);
    if (outcome) expect(white.outcome).toEqual(outcome);
  }
}
