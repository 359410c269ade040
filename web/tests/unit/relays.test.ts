// How a page behaves as a relay's guest, by a clock that the test moves.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkedRelays } from "../../src/platform/relays/addresses";
import { Line } from "../../src/platform/relays/Line";
import DEFAULTS from "../../site/relays.json";

const HOUR = 3_600_000;
let sockets;
/** What the relay says to a message. */
let answerTo;

class FakeSocket {
  static CONNECTING = 0;
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    sockets.push(this);
    setTimeout(() => ((this.readyState = 1), this.onopen?.()), 10);
  }

  send(text) {
    const message = JSON.parse(text);
    this.sent.push(message);
    for (const answer of answerTo(message))
      setTimeout(() => this.onmessage?.({ data: JSON.stringify(answer) }), 10);
  }

  close() {
    this.readyState = 3;
  }
}

const accepting =
  (isAccepted) =>
  ([verb, about]) =>
    ({ REQ: [["EOSE", about]], EVENT: [["OK", about.id, isAccepted, ""]], CLOSE: [] })[verb];
const verbsSent = () => sockets.flatMap(({ sent }) => sent.map(([verb]) => verb));

function follow(line) {
  const follower = {
    filter: () => ({ limit: 2 }),
    hear: vi.fn(),
    missing: () => ({ id: "first" }),
    onReach() {},
  };
  line.add(follower);
  return follower;
}

let line;
beforeEach(({ task }) => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("WebSocket", FakeSocket);
  sockets = [];
  line = Line.to(task.id);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("games share one connection, which is silent while nothing happens", async () => {
  answerTo = accepting(true);
  const first = follow(line);
  await vi.advanceTimersByTimeAsync(HOUR);
  const second = follow(line);
  await vi.advanceTimersByTimeAsync(HOUR);
  expect([first, second].map((follower) => line.reachOf(follower))).toEqual(["up", "up"]);
  line.remove(first);
  line.remove(second);
  await vi.advanceTimersByTimeAsync(HOUR);
  expect(verbsSent()).toEqual(["REQ", "EVENT", "REQ", "EVENT", "CLOSE"]);
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3]);
});

test.each([
  ["refuses events", accepting(false)],
  ["refuses to be asked", ([, id]) => [["CLOSED", id, "restricted: no"]]],
  ["says nothing of use", () => [["NOTICE", "hello"], { EVENT: 1 }, ["EVENT"]]],
])(
  "a relay that %s is tried less and less often, and is used when it mends",
  async (_, behaviour) => {
    answerTo = behaviour;
    const follower = follow(line);
    for (let second = 0; second < 600; second++) {
      line.publish(follower, { id: String(second) });
      await vi.advanceTimersByTimeAsync(1000);
      expect(line.reachOf(follower)).not.toBe("up");
    }
    expect(sockets.length).toBeLessThan(10);
    expect(verbsSent().length).toBeLessThan(20);
    answerTo = accepting(true);
    await vi.advanceTimersByTimeAsync(HOUR);
    expect(line.reachOf(follower)).toBe("up");
  },
);

test("waking replaces a socket, but does not cut short the rest after a refusal", async () => {
  answerTo = accepting(true);
  const follower = follow(line);
  await vi.advanceTimersByTimeAsync(100);
  answerTo = accepting(false);
  line.renew();
  await vi.advanceTimersByTimeAsync(100);
  line.renew();
  line.remove(follower);
  follow(line);
  expect(sockets).toHaveLength(2);
});

test("a list of relays is checked", () => {
  expect(checkedRelays(DEFAULTS).filter((address) => address.startsWith("wss://"))).toHaveLength(3);
  expect(checkedRelays(["wss://A.example", "wss://a.example/"])).toEqual(["wss://a.example/"]);
  for (const text of [
    "a.example",
    "ws://a.example",
    "https://a.example",
    "wss://me@a.example",
    "wss://a.example#",
  ])
    expect(() => checkedRelays([text])).toThrow(`${text} is not a relay’s address`);
  expect(() => checkedRelays(Array.from("abcdefgh", (name) => `wss://${name}.example`))).toThrow(
    "at most 7",
  );
});
