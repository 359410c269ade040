// When a page could not have heard a move: asleep, as before it followed the game, or with no relay.
import type { Absence } from "./clocks";

const TICK_MS = 1000;
/** A page that misses this much of its ticks was frozen. */
const GAP_MS = 4000;

interface Spell {
  kind: keyof ReturnType<Absence>;
  from: number;
  to: number;
}

export class Presence {
  private last = Date.now();
  private readonly spells: Spell[] = [{ kind: "asleep", from: 0, to: this.last }];
  private readonly timer = window.setInterval(() => this.tick(), TICK_MS);
  private isOffline = true;
  private hasSlept = false;

  /** A hidden tab's timers are slowed, so `onWake` waits until the page is seen. */
  constructor(private readonly onWake: () => void) {
    document.addEventListener("visibilitychange", this.tick);
  }

  readonly absence: Absence = (since) => {
    this.note();
    const absence = { asleep: 0, offline: 0 };
    for (const { kind, from, to } of this.spells)
      absence[kind] += Math.max(0, to - Math.max(from, since));
    return absence;
  };

  setOffline(isOffline: boolean): void {
    this.note();
    this.isOffline = isOffline;
  }

  stop(): void {
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.tick);
  }

  private readonly tick = (): void => {
    this.note();
    if (!this.hasSlept || document.hidden) return;
    this.hasSlept = false;
    this.onWake();
  };

  private note(): void {
    const [from, to] = [this.last, Date.now()];
    this.last = to;
    const kind = to - from > GAP_MS ? "asleep" : "offline";
    if (kind === "asleep") this.hasSlept = true;
    else if (!this.isOffline) return;
    const latest = this.spells.at(-1);
    if (latest?.kind === kind && latest.to === from) latest.to = to;
    else this.spells.push({ kind, from, to });
  }
}
