// A game's relays, taken together.
import type { NostrEvent } from "nostr-tools/pure";
import { Line, type Follower, type Reach } from "../../../platform/relays/Line";

/** Once one relay has answered, how long the others are waited for. One alone might hide something. */
const PATIENCE_MS = 2000;

export class Carrier {
  /** Those that have worked at some time. */
  readonly reached = new Set<string>();
  private lines: Line[] = [];
  private readonly follower: Follower;
  private patience?: number;
  private isImpatient = false;

  constructor(private readonly game: Follower) {
    this.follower = { ...game, onReach: () => this.onReach() };
  }

  use(addresses: string[]): void {
    const [before, after] = [
      this.lines,
      [...new Set(addresses)].map((address) => Line.to(address)),
    ];
    this.lines = after;
    for (const line of before) if (!after.includes(line)) line.remove(this.follower);
    for (const line of after) if (!before.includes(line)) line.add(this.follower);
  }

  reaches(): [address: string, reach: Reach][] {
    return this.lines.map((line) => [line.address, line.reachOf(this.follower)]);
  }

  has(wanted: Reach): boolean {
    return this.reaches().some(([, reach]) => reach === wanted);
  }

  reach(): Reach {
    if (this.has("connecting") && !this.isImpatient) return "connecting";
    return this.has("up") ? "up" : "down";
  }

  publish(event: NostrEvent): void {
    for (const line of this.lines) line.publish(this.follower, event);
  }

  renew(): void {
    for (const line of this.lines) line.renew();
  }

  private onReach(): void {
    for (const [address, reach] of this.reaches()) if (reach === "up") this.reached.add(address);
    if (this.has("up") && this.has("connecting"))
      this.patience ??= window.setTimeout(() => {
        this.isImpatient = true;
        this.game.onReach();
      }, PATIENCE_MS);
    else {
      clearTimeout(this.patience);
      [this.patience, this.isImpatient] = [undefined, false];
    }
    this.game.onReach();
  }
}
