// One connection to a Nostr relay, which all of a page's games share. It trusts nothing that it is
// told, sends nothing unasked, and stays away for longer after each failure.
import type { NostrEvent } from "nostr-tools/pure";
import * as v from "valibot";

const ANSWER_MS = 8000;
const [FIRST_REST_MS, LONGEST_REST_MS] = [2000, 300_000];
/** A connection that lasts this long has its failures forgiven. */
const PROVEN_MS = 60_000;
const LONGEST_MESSAGE = 100_000;

const [text, number] = [v.string(), v.number()];
const event = v.object({
  id: text,
  pubkey: text,
  created_at: number,
  kind: number,
  tags: v.array(v.array(text)),
  content: text,
  sig: text,
});
const message = v.pipe(
  text,
  v.maxLength(LONGEST_MESSAGE),
  v.parseJson(),
  v.union([
    v.tuple([v.literal("EVENT"), text, event]),
    v.tuple([v.literal("OK"), text, v.boolean()]),
    v.tuple([v.picklist(["EOSE", "CLOSED"]), text]),
  ]),
);

export type Reach = "connecting" | "up" | "down";

export interface Follower {
  filter: () => { limit: number };
  /** The stored events come together. None has been checked. */
  hear: (events: NostrEvent[]) => Promise<void>;
  /** What a relay that has stored these should be given. */
  missing: (stored: NostrEvent[]) => NostrEvent | undefined;
  onReach: () => void;
}

interface Following {
  reach: Reach;
  /** The present connection's subscription. */
  id?: string;
  /** Until the relay says that it has no more. */
  stored?: NostrEvent[];
  limit?: number;
  /** It has been given what it lacked, so it is given whatever is new. */
  isCurrent?: boolean;
}

export class Line {
  private static readonly lines = new Map<string, Line>();
  private readonly followers = new Map<Follower, Following>();
  /** By the id of a subscription or an event. */
  private readonly awaited = new Map<string, { timer: number; onAnswer?: () => void }>();
  private socket?: WebSocket;
  private opened = Infinity;
  private subscriptions = 0;
  private failures = 0;
  private rest?: { timer: number; wasRefused: boolean };

  private constructor(readonly address: string) {}

  /** It outlives its followers, so that a new one does not cut a rest short. */
  static to(address: string): Line {
    const line = Line.lines.get(address) ?? new Line(address);
    Line.lines.set(address, line);
    return line;
  }

  add(follower: Follower): void {
    const following: Following = { reach: this.rest ? "down" : "connecting" };
    this.followers.set(follower, following);
    if (this.socket?.readyState === WebSocket.OPEN) this.subscribe(follower, following);
    else if (!this.socket && !this.rest) this.connect();
  }

  remove(follower: Follower): void {
    const { id } = this.followers.get(follower) ?? {};
    this.followers.delete(follower);
    if (this.followers.size === 0) this.hangUp();
    else if (id) {
      this.settle(id);
      this.send("CLOSE", id);
    }
  }

  reachOf(follower: Follower): Reach {
    return this.followers.get(follower)?.reach ?? "down";
  }

  publish(follower: Follower, event: NostrEvent): void {
    if (this.followers.get(follower)?.isCurrent) this.offer(event);
  }

  /** After the device has slept or changed its network, when a socket may be dead unawares. */
  renew(): void {
    if (this.rest?.wasRefused || this.socket?.readyState === WebSocket.CONNECTING) return;
    this.hangUp();
    this.connect();
    this.setReach(({ reach }) => (reach === "up" ? "connecting" : reach));
  }

  private connect(): void {
    clearTimeout(this.rest?.timer);
    this.rest = undefined;
    if (this.followers.size === 0) return;
    this.expect("");
    try {
      this.socket = new WebSocket(this.address);
    } catch {
      // Some browsers refuse a port or a scheme outright.
      return this.fail(false);
    }
    this.socket.onopen = () => {
      this.settle("");
      this.opened = Date.now();
      for (const [follower, following] of this.followers) this.subscribe(follower, following);
    };
    this.socket.onmessage = ({ data }) => this.onMessage(data);
    this.socket.onclose = () => this.fail(false);
  }

  private subscribe(follower: Follower, following: Following): void {
    const [id, filter, stored] = [String(++this.subscriptions), follower.filter(), []];
    Object.assign(following, { id, stored, limit: filter.limit });
    this.send("REQ", id, filter);
    this.expect(id, async () => {
      following.stored = undefined;
      await follower.hear(stored);
      if (this.followers.get(follower)?.id !== id) return;
      following.isCurrent = true;
      const comeUp = (): void => {
        following.reach = "up";
        follower.onReach();
      };
      const missing = follower.missing(stored);
      if (missing) this.offer(missing, comeUp);
      else comeUp();
    });
  }

  private onMessage(data: unknown): void {
    const { success, output } = v.safeParse(message, data);
    if (!success) return;
    const [, id] = output;
    const [follower, following] = [...this.followers].find(([, each]) => each.id === id) ?? [];
    if (output[0] === "EVENT") {
      const { stored, limit = 0 } = following ?? {};
      if (!stored) void follower?.hear([output[2]]);
      else if (stored.length < limit) stored.push(output[2]);
    } else if (output[0] === "EOSE" || output[2]) this.settle(id)?.();
    else if (following ?? this.awaited.has(id)) this.fail(true);
  }

  private offer(event: NostrEvent, onAccepted?: () => void): void {
    this.send("EVENT", event);
    this.expect(event.id, onAccepted);
  }

  private send(...parts: unknown[]): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(parts));
  }

  private expect(id: string, onAnswer?: () => void): void {
    this.settle(id);
    this.awaited.set(id, { timer: window.setTimeout(() => this.fail(false), ANSWER_MS), onAnswer });
  }

  /** Gives what was waiting for the answer. */
  private settle(id: string): (() => void) | undefined {
    const { timer, onAnswer } = this.awaited.get(id) ?? {};
    clearTimeout(timer);
    this.awaited.delete(id);
    return onAnswer;
  }

  private hangUp(): void {
    for (const id of this.awaited.keys()) this.settle(id);
    for (const [follower, { reach }] of this.followers) this.followers.set(follower, { reach });
    if (Date.now() - this.opened > PROVEN_MS) this.failures = 0;
    this.opened = Infinity;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private fail(wasRefused: boolean): void {
    this.hangUp();
    const wait = Math.min(FIRST_REST_MS * 2 ** this.failures++, LONGEST_REST_MS);
    // The jitter keeps every page from returning to a restarted relay at the same moment.
    const timer = window.setTimeout(() => this.connect(), wait * (1 + Math.random() / 4));
    this.rest = { timer, wasRefused };
    this.setReach(() => "down");
  }

  private setReach(reachOf: (following: Following) => Reach): void {
    for (const [follower, following] of this.followers) {
      following.reach = reachOf(following);
      follower.onReach();
    }
  }
}
