import { beforeAll, expect } from "vitest";
import { decode, encode } from "../../src/common/links/format";
import { startOf } from "../../src/common/links/publicRecord";
import {
  asSent,
  guestSeat,
  newSeat,
  stageOf,
  withAction,
  withDrawOffer,
  withLink,
  withMarks,
} from "../../src/common/links/seat";
import { setBackend } from "../../src/platform/api/backend";
import { loadVariants } from "../../src/platform/api/traits";
import { other } from "../../src/platform/words";
import { MARKS } from "./api";

/**
 * With MARKS: en passant, a failed attempt, a promotion, and an attempt that is mate only because
 * the rook on h8 is unmarked.
 */
export const FEINT_GAME =
  "d2d4 f7f6 d4d5 c7c5 d5c6 g7g5 c1g5 h7h5 c6b7 a7a6 b7a8q a6a5 e2e3 a5a4 d1h5".split(" ");

/** Has the app's code ask this server. Gives the list of what it posts, which grows. */
export function refereedBy(server) {
  const requests = [];
  beforeAll(() => {
    setBackend({
      async request({ method, path, body }) {
        if (body) requests.push(JSON.parse(body));
        const headers = { "content-type": "application/json" };
        const answer = await fetch(server.url + path, { method, body, headers });
        return { status: answer.status, text: await answer.text() };
      },
    });
    return loadVariants();
  });
  return requests;
}

/** Two players with no screens. `links` holds every code that has been sent. */
export class Correspondence {
  seats = {};
  links = [];

  /** Goes as far as the first move. */
  static async begin(variant, { host = "black", marks = MARKS, fen, shuffle } = {}) {
    const game = Object.assign(new Correspondence(), { marks });
    const start = await startOf(variant, fen, shuffle);
    game.seats[host] = await newSeat({ id: "0123456789abcde", variant, host, start });
    await game.mark(host);
    await game.flush();
    return game;
  }

  async mark(color) {
    this.seats[color] = await withMarks(this.seats[color], this.marks[color]);
  }

  whoIs(stage) {
    return Object.values(this.seats).find((seat) => stageOf(seat) === stage)?.me;
  }

  /** Sends links to and fro until somebody has a choice. */
  async flush() {
    for (let from; (from = this.whoIs("sending"));) {
      const to = other(from);
      this.seats[from] = asSent(this.seats[from]);
      this.links.push(encode(this.seats[from].game));
      const link = decode(this.links.at(-1));
      this.seats[to] = await (this.seats[to] ? withLink(this.seats[to], link) : guestSeat(link));
      await this.mark(to);
    }
  }

  async act(action, offersDraw = false) {
    const color = this.whoIs("moving");
    this.seats[color] = withDrawOffer(await withAction(this.seats[color], action), offersDraw);
    await this.flush();
  }

  async play(moves) {
    for (const move of moves) await this.act({ move });
    return this;
  }

  /** The mover's next link, which is not sent. */
  async nextLink(action) {
    return decode(encode(asSent(await withAction(this.seats[this.whoIs("moving")], action)).game));
  }

  /** The mover's next link, with a turn that an honest page would not write. */
  forged(turn, offersDraw = false) {
    const { game } = this.seats[this.whoIs("moving")];
    return { ...game, turns: [...game.turns, turn], offersDraw };
  }

  async refuses(color, link, reason) {
    await expect(withLink(this.seats[color], decode(encode(link)))).rejects.toThrow(reason);
  }
}
