// Runs a live game in this page: it joins the protocol to the relays, the storage and the clock.
import type { NostrEvent } from "nostr-tools/pure";
import { isTransient } from "../../../platform/api/client";
import { afterBackoff } from "../../../platform/api/retry";
import type { ByColor } from "../../../platform/api/types";
import { ownRelays } from "../../../platform/relays/addresses";
import type { Reach } from "../../../platform/relays/Line";
import { Signal } from "../../../platform/signal";
import { problemText } from "../../../platform/useRequest";
import { altered } from "../code";
import { keepBoard } from "../store";
import { Carrier } from "./Carrier";
import { parcelCode, type Parcel } from "./codes";
import { filterFor, sealed, signerOf, unsealed } from "./envelope";
import { isCurrent, isInStep, packetOf } from "./packets";
import { Presence } from "./Presence";
import { advance, timeLeftNow, type State, type Wish } from "./protocol";
import { rematchSeat } from "./seats";
import { rematchSecret } from "./secrets";
import { DAY_MS, keepLive, liveSeat } from "./store";
import type { Heard, LiveSeat } from "./types";

/** So that the last packet gets away, and the next page of the app finds the game connected. */
const LINGER_MS = 5000;

export interface Shown extends State {
  reach: Reach;
  relays: [address: string, reach: Reach][];
  /** The relays that have worked. */
  reached: string[];
  /** Milliseconds, at `receivedAt` by `performance.now()`. */
  left: ByColor<number>;
  receivedAt: number;
}

export class Session {
  private static readonly sessions = new Map<string, Session>();
  readonly shown = new Signal<Shown | undefined>(undefined);
  /** Why the referee cannot be asked, or "". */
  readonly problem = new Signal("");
  /** By event id, with the player's own. */
  private readonly heard = new Map<string, Heard>();
  private latest?: NostrEvent;
  private queue = Promise.resolve();
  private failures = 0;
  private cancelWait?: () => void;
  private holders = 0;
  private linger?: number;
  private readonly ended = new AbortController();
  private readonly presence = new Presence(() => this.wake());
  private readonly carrier = new Carrier({
    filter: () => filterFor(this.seat),
    hear: (events) => this.hear(events),
    missing: (stored) => this.missing(stored),
    onReach: () => void this.refresh(),
  });

  private constructor(private seat: LiveSeat) {
    const { signal } = this.ended;
    window.addEventListener("online", () => this.wake(), { signal });
    const onStorage = (): void => void (liveSeat(seat.id) !== this.seat && this.refresh());
    window.addEventListener("storage", onStorage, { signal });
    void this.refresh();
  }

  /** The page's one session of a game. Call `release` when done with it. */
  static hold(seat: LiveSeat): Session {
    const session = Session.sessions.get(seat.id) ?? new Session(seat);
    Session.sessions.set(seat.id, session);
    session.holders++;
    clearTimeout(session.linger);
    return session;
  }

  get id(): string {
    return this.seat.id;
  }

  release(): void {
    if (--this.holders === 0) this.linger = window.setTimeout(() => this.end(), LINGER_MS);
  }

  /** Throws a Refusal. */
  wish(wish: Wish): Promise<void> {
    const isRematch = wish.type === "offer" && wish.offer === "rematch";
    return this.inTurn(isRematch ? { ...wish, signer: signerOf(rematchSecret(this.seat)) } : wish);
  }

  /** Takes a packet that came by hand, and gives it. Throws a Refusal. */
  async take({ eventFor }: Parcel): Promise<Heard> {
    const event = eventFor(this.seat.terms);
    const packet = unsealed(this.seat.terms, event);
    if (!packet) throw altered();
    this.heard.set(event.id, { ...packet, isByHand: true });
    await this.inTurn();
    return packet;
  }

  /** For a link that goes by hand. */
  code(): string {
    return parcelCode(this.seat.id, this.currentEvent());
  }

  /** Takes a step with whatever has changed, and tries again while the referee cannot be asked. */
  async refresh(): Promise<void> {
    try {
      await this.inTurn();
    } catch (error) {
      this.problem.set(problemText(error));
      if (isTransient(error))
        this.waitFor(afterBackoff(this.failures++, () => void this.refresh()));
    }
  }

  private end(): void {
    Session.sessions.delete(this.seat.id);
    this.ended.abort();
    this.cancelWait?.();
    this.presence.stop();
    this.carrier.use([]);
  }

  private wake(): void {
    this.carrier.renew();
    void this.refresh();
  }

  private waitFor(cancel?: () => void): void {
    this.cancelWait?.();
    this.cancelWait = cancel;
  }

  private async hear(events: NostrEvent[]): Promise<void> {
    const { size } = this.heard;
    for (const event of events) {
      const packet = this.heard.has(event.id) ? undefined : unsealed(this.seat.terms, event);
      if (packet) this.heard.set(event.id, packet);
    }
    await (this.heard.size > size ? this.refresh() : this.queue);
  }

  private isCurrent(event: NostrEvent): boolean {
    const packet = this.heard.get(event.id);
    return packet !== undefined && isCurrent(packet, this.seat);
  }

  private missing(stored: NostrEvent[]): NostrEvent | undefined {
    const isDue = !isInStep(this.seat) && !this.seat.isTaken;
    return isDue && !stored.some((event) => this.isCurrent(event))
      ? this.currentEvent()
      : undefined;
  }

  private currentEvent(): NostrEvent {
    if (this.latest && this.isCurrent(this.latest)) return this.latest;
    const { seat } = this;
    const own = [...this.heard.values()].filter(({ signer }) => signer === seat.signers[seat.me]);
    // The opponent knows the newest by this, even if the device's clock has been put back.
    const packet = packetOf(seat, Math.max(Date.now(), ...own.map(({ sent }) => sent + 1)));
    this.latest = sealed(seat, packet, Date.now());
    this.heard.set(this.latest.id, packet);
    return this.latest;
  }

  private inTurn(wish?: Wish): Promise<void> {
    const step = this.queue.then(() => this.step(wish));
    this.queue = step.catch(() => undefined);
    return step;
  }

  private async step(wish?: Wish): Promise<void> {
    const { carrier, presence } = this;
    const before = liveSeat(this.seat.id);
    if (!before || this.ended.signal.aborted) return carrier.use([]);
    this.seat = before;
    carrier.use(before.isByHand || before.isTaken ? [] : [...before.relays, ...ownRelays()]);
    presence.setOffline(!carrier.has("up"));
    const [packets, reach] = [[...this.heard.values()], carrier.reach()];
    const { sends, ...state } = await advance(before, {
      packets,
      wish,
      now: Date.now(),
      absence: presence.absence,
      isSettled: reach !== "connecting",
      isInformed: reach === "up" || packets.some(({ isByHand }) => isByHand),
    });
    // Another tab has changed it meanwhile.
    if (liveSeat(before.id) !== before) return this.step(wish);
    const { rematch } = state.standing;
    if (rematch && state.outcome && !state.seat.rematch) {
      const next = rematchSeat(state.seat, rematch);
      if (!liveSeat(next.id)) keepLive(next);
      state.seat = { ...state.seat, rematch: next.id };
    }
    // Stored first, so that no reload can make the player say two things.
    keepLive(state.seat);
    this.seat = liveSeat(before.id) ?? state.seat;
    if (sends) carrier.publish(this.currentEvent());
    keepBoard(before.id, state.position);
    this.show(state, reach);
  }

  private show(state: State, reach: Reach): void {
    const { carrier, presence } = this;
    const [now, receivedAt] = [Date.now(), performance.now()];
    const left = {
      white: timeLeftNow(state, "white", now, presence.absence),
      black: timeLeftNow(state, "black", now, presence.absence),
    };
    const mine = left[state.seat.me];
    const flagFalls = !state.outcome && mine > 0 && state.standing.turn === state.seat.me;
    const timer = flagFalls
      ? window.setTimeout(() => void this.refresh(), Math.min(mine, DAY_MS))
      : 0;
    this.waitFor(() => clearTimeout(timer));
    this.failures = 0;
    this.problem.set("");
    const [relays, reached] = [carrier.reaches(), [...carrier.reached]];
    this.shown.set({ ...state, reach, relays, reached, left, receivedAt });
  }
}
