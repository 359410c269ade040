import { t } from "@lingui/macro";
import pieceArt from "cm-chessboard/assets/pieces/standard.svg?raw";
import type { Socket, SocketListener } from "../api/backend";
import { afterBackoff } from "../api/retry";
import { Signal } from "../signal";
import type { Effects, GameCommand, Payload, Search } from "./commands";
import { think } from "./engines";
import { beat, lastBeat } from "./heartbeat";
import { Refusal } from "./program";
import { Thread } from "./Thread";

const TICK_MS = 200;
const BEAT_MS = 1000;
/** The tab that made a move answers it. Any other waits this long, in case that one has closed. */
const STANDBY_MS = 2500;

/** For tests and benchmarks, which set it before the app starts. */
const skipsPauses = "TOOTHLESS_NO_PAUSE" in globalThis;

/** Each game's saved text, by id. */
export interface GameStore {
  /** The application is not told of them. */
  all: () => Promise<Map<string, string>>;
  /** For the application. */
  read: () => Promise<Map<string, string>>;
  /** Those of these games that another tab has changed since this one last looked. */
  readChanged: (ids: string[]) => Promise<string[]>;
  /** False if another tab got there first, and then the changes are dropped. */
  write: (texts: Record<string, string>) => Promise<boolean>;
  onOtherTabsChange: (listener: (ids: string[]) => void) => void;
}

interface Subscriber {
  game: string;
  listener: SocketListener;
  greeting?: string;
}

/** Runs the application in a worker, one command at a time, and carries out its effects. */
export class GameHost {
  /** Why the computer does not move, while its search keeps failing. */
  readonly searchProblem = new Signal<unknown>(undefined);
  private thread?: Thread;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly subscribers = new Map<number, Subscriber>();
  private lastSubscriber = 0;
  /** By number, what stops each. */
  private readonly searches = new Map<number, () => void>();
  private ticker?: number;
  private hasDeadlines = false;

  constructor(private readonly store: GameStore) {
    store.onOtherTabsChange((ids) => this.inBackground(() => this.catchUp(ids)));
    window.addEventListener("pagehide", () => this.hasDeadlines && beat());
    // Back has brought the page out of the browser's cache, where no clock ran.
    window.addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.inBackground(() => this.restart(0, lastBeat()));
    });
  }

  /** Loads the engine, and takes up the games that go on with no request. */
  wake(): void {
    this.inBackground(() => undefined);
  }

  /** `game` is the one that it is about, if any. */
  answer(command: GameCommand, payload: Payload, game?: string): Promise<Effects> {
    return this.inTurn(async () => {
      // News from other tabs may be late, or lost while this one was frozen.
      if (game) await this.catchUp([game]);
      return this.run(command, payload);
    });
  }

  follow(game: string, listener: SocketListener): Socket {
    const subscriber = ++this.lastSubscriber;
    const entry: Subscriber = { game, listener };
    this.subscribers.set(subscriber, entry);
    return {
      send: (text) => {
        this.answer({ name: "hear", game, subscriber }, text, game).then(
          () => "move" in JSON.parse(text) || (entry.greeting = text),
          () => this.subscribers.delete(subscriber) && listener.onClose(),
        );
      },
      close: () => {
        this.subscribers.delete(subscriber);
        this.inBackground(() => this.run({ name: "leave", game, subscriber }));
      },
    };
  }

  /** Throws a Refusal that says what is wrong with a saved game. */
  async check(text: string): Promise<void> {
    await this.inTurn((thread) => thread.run({ name: "check" }, text));
  }

  /** Stores the games that `choose` gives, once it has been shown those that there are. */
  add(choose: (games: Map<string, string>) => Record<string, string>): Promise<void> {
    return this.inTurn(async (thread) => {
      while (!(await this.store.write(choose(await this.store.read()))));
      await this.load(thread);
      await this.restart(0);
    });
  }

  games(): Promise<Map<string, string>> {
    return this.inOrder(this.store.all);
  }

  private inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private inTurn<Result>(work: (thread: Thread) => Result | Promise<Result>): Promise<Result> {
    return this.inOrder(async () => {
      try {
        return await work(this.thread ?? (await this.open()));
      } catch (error) {
        // The next command starts another, from what is stored.
        if (!(error instanceof Refusal)) this.thread = undefined;
        throw error;
      }
    });
  }

  /** For work that nobody waits for. The next request meets the same failure, and shows it. */
  private inBackground(work: () => unknown): void {
    this.inTurn(work).catch((error: unknown) => console.warn(error));
  }

  private async open(): Promise<Thread> {
    const thread = await Thread.start();
    await this.load(thread);
    this.thread = thread;
    await this.restart(0, lastBeat());
    return thread;
  }

  private async load(thread: Thread): Promise<void> {
    await thread.run({ name: "open" }, pieceArt);
    for (const text of (await this.store.read()).values()) await this.put(thread, text);
  }

  /** One that cannot be read stays in the store, and in backups. */
  private async put(thread: Thread, text: string): Promise<void> {
    await thread.run({ name: "put" }, text).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      console.warn(`A stored game is left out: ${error.message}`);
    });
  }

  private async catchUp(ids: string[]): Promise<void> {
    const changed = await this.store.readChanged(ids);
    if (changed.length === 0 || !this.thread) return;
    for (const text of changed) await this.put(this.thread, text);
    await this.restart(STANDBY_MS);
  }

  /** Has the application start again from its copy of the games, and tell every subscriber. */
  private async restart(searchDelay: number, stopped?: number): Promise<void> {
    await this.run({ name: "start", stopped, skipsPauses }, "", searchDelay);
  }

  /** If another tab changes a game first, the command is run again on what that tab stored. */
  private async run(command: GameCommand, payload: Payload = "", delay = 0): Promise<Effects> {
    const { thread } = this;
    if (!thread) throw new Error(t`the engine has not started`);
    const text = await thread.run({ ...command, now: Date.now() }, payload);
    const effects = JSON.parse(text) as Effects;
    if (!(await this.store.write(effects.games))) {
      await this.load(thread);
      if (command.name === "start") return this.run(command, payload, delay);
      await this.restart(STANDBY_MS);
      // The restart has dropped the search, and its number may be another's.
      if (command.name.startsWith("search")) return effects;
      return this.run(command, payload);
    }
    const isStart = command.name === "start";
    this.carryOut(effects, isStart, delay);
    for (const [subscriber, { game, greeting }] of isStart ? [...this.subscribers] : [])
      if (greeting) await this.run({ name: "hear", game, subscriber }, greeting);
    return effects;
  }

  private carryOut(effects: Effects, isStart: boolean, searchDelay: number): void {
    for (const fault of [...effects.faults, effects.fault]) if (fault) console.error(fault);
    for (const number of isStart ? [...this.searches.keys()] : effects.cancelledSearches)
      this.endSearch(number);
    for (const search of effects.searches) this.search(search, searchDelay);
    for (const { to, text } of effects.messages) this.subscribers.get(to)?.listener.onMessage(text);
    this.hasDeadlines = effects.hasDeadlines;
    if (this.hasDeadlines && Math.abs(Date.now() - lastBeat()) >= BEAT_MS) beat();
    // Only a tick finds out whether a change has started a clock.
    const mayHaveStarted = isStart || Object.keys(effects.games).length > 0;
    if (!this.hasDeadlines && !effects.isComputerBusy && !mayHaveStarted) return;
    this.ticker ??= window.setTimeout(() => {
      this.ticker = undefined;
      this.inBackground(() => this.run({ name: "tick" }));
    }, TICK_MS);
  }

  private search(search: Search, delay: number): void {
    const { game, number } = search;
    let stopStep: () => void;
    let failures = 0;
    const stop = (): void => {
      stopStep();
      if (failures > 0) this.searchProblem.set(undefined);
    };
    const report = (name: "searchBegan" | "searchEnded", decision = ""): void =>
      this.inBackground(() => {
        if (this.searches.get(number) !== stop) return undefined;
        if (name === "searchEnded") this.endSearch(number);
        return this.run({ name, game, number }, decision);
      });
    const begin = (): void => {
      stopStep = think("search", JSON.stringify(search), {
        onBegin: () => report("searchBegan"),
        onText: (decision) => report("searchEnded", decision),
        onFailure: (error) => {
          console.error(error);
          stopStep = afterBackoff(failures++, begin);
          // A worker may be lost once, as when a phone is short of memory.
          if (failures > 1) this.searchProblem.set(error);
        },
      });
    };
    this.searches.set(number, stop);
    if (delay === 0) return begin();
    const timer = window.setTimeout(begin, delay);
    stopStep = () => clearTimeout(timer);
  }

  private endSearch(number: number): void {
    this.searches.get(number)?.();
    this.searches.delete(number);
  }
}
