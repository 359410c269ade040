// Games in IndexedDB, kept whatever the browser does to it. WebKit loses its connection and opens no
// other until the page is loaded again, so what cannot be stored waits in local storage, where every
// tab looks first. Any browser may clear the database, so a tab puts back the games that it has seen.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { openDB, type IDBPDatabase, type IDBPObjectStore } from "idb";
import { Signal } from "../signal";
import { keys } from "./keys";
import { askToPersist } from "./storage";

export type StorageProblem = "full" | "refused" | undefined;

/** By id. Undefined stands for no such game. */
export type Games<Game> = Map<string, Game | undefined>;

/** It is shown the games as they are now, and gives what to store. It may be called again. */
type Change<Game> = (games: Map<string, Game>) => Games<Game>;
/** `base` is the hash of the stored version that it replaces. */
type Waiting<Game> = [id: string, { base: string; game?: Game }];
type Store = IDBPObjectStore<unknown, string[], "games", "readwrite">;

interface Plan<Game> {
  /** Makes the stores, one of which is "games". */
  create: (fresh: IDBPDatabase) => void;
  /** What to store, when another tab has changed a game while this version of it waited. */
  reconcile: (id: string, waited: Game, stored: Game) => Games<Game>;
}

export function problemIn(error: unknown): StorageProblem {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
}

const hashOf = (game: unknown): string => bytesToHex(sha256(JSON.stringify(game ?? null)));

export class Shelf<Game> {
  /** What keeps the games from being safe, if anything does. */
  readonly problem = new Signal<StorageProblem>(undefined);
  /** For changes that no call of `write` has given back, such as another tab's. */
  onChange?: (ids: string[]) => void;

  private readonly seen = new Map<string, Game>();
  private readonly waiting: ReturnType<typeof keys.waiting>;
  private otherTabs?: BroadcastChannel;
  private connection?: Promise<IDBPDatabase>;
  private hasConnected = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly plan: Plan<Game>,
  ) {
    this.waiting = keys.waiting(name);
  }

  /** Those of these games that there are, or all. */
  read(ids?: string[]): Promise<Map<string, Game>> {
    return this.inOrder(async () => {
      const stored = await this.use(async (database) => {
        const { store, done } = database.transaction("games");
        const find = async (): Promise<Games<Game>> =>
          gamesIn(store, ids ?? ((await store.getAllKeys()) as string[]));
        return (await Promise.all([find(), done]))[0];
      }).catch(() => undefined);
      if (stored) this.note(stored);
      await this.storeWaiting();
      return ids ? this.seenOf(ids) : new Map(this.seen);
    });
  }

  /** Changes these games in one transaction, and gives them as they then are. */
  write(ids: string[], change: Change<Game>): Promise<Map<string, Game>> {
    askToPersist();
    return this.inOrder(async () => {
      const isWaiting = this.noteWaiting().some(([id]) => ids.includes(id));
      const stored = isWaiting
        ? undefined
        : await this.transact(ids, change).catch(() => undefined);
      this.announce(stored ?? this.leaveWaiting(change(this.seenOf(ids))));
      await this.storeWaiting();
      return this.seenOf(ids);
    });
  }

  /** A connection may have been lost with no word of it, so a failure is tried again on another. */
  async use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.connect());
    } catch (error) {
      if (problemIn(error) === "full") throw error;
      this.disconnect();
      return work(await this.connect());
    }
  }

  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= openDB(this.name, 1, {
      upgrade: this.plan.create,
      // Another tab wants to change the stores, or to delete them.
      blocking: () => this.disconnect(),
    }).then((database) => {
      this.hasConnected = true;
      return database;
    }));
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private listen(): BroadcastChannel {
    window.addEventListener("beforeunload", (event) => {
      if (this.problem.get() && Object.keys(this.waiting.get()).length > 0) event.preventDefault();
    });
    const channel = new BroadcastChannel(`${this.name}-changes`);
    channel.onmessage = ({ data }: MessageEvent<Record<"ids" | "removed", string[]>>) => {
      void this.inOrder(() => data.removed.forEach((id) => this.seen.delete(id)));
      this.onChange?.(data.ids);
    };
    return channel;
  }

  private inOrder<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.otherTabs ??= this.listen();
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private seenOf(ids: string[]): Map<string, Game> {
    return new Map(
      ids.flatMap((id) => (this.seen.has(id) ? [[id, this.seen.get(id) as Game]] : [])),
    );
  }

  private note(games: Games<Game>): void {
    for (const [id, game] of games) {
      if (game === undefined) this.seen.delete(id);
      else this.seen.set(id, game);
    }
  }

  private announce(games: Games<Game>): void {
    this.note(games);
    const ids = [...games.keys()];
    const removed = ids.filter((id) => !this.seen.has(id));
    if (ids.length > 0) this.otherTabs?.postMessage({ ids, removed });
  }

  private transact(ids: string[], change: Change<Game>): Promise<Games<Game>> {
    return this.use(async (database) => {
      const transaction = database.transaction(["games"], "readwrite", { durability: "strict" });
      const store = transaction.objectStore("games");
      const rewrite = async (): Promise<Games<Game>> => {
        const lost = await this.lostFrom(store);
        this.note(await gamesIn(store, ids));
        const changed = change(this.seenOf(ids));
        await putAll(store, new Map([...lost, ...changed]));
        return changed;
      };
      return (await Promise.all([rewrite(), transaction.done]))[0];
    });
  }

  /** If only some are missing, they were removed by a tab that this one did not hear. */
  private async lostFrom(store: Store): Promise<Games<Game>> {
    const stored = (await store.getAllKeys()) as string[];
    if (stored.some((id) => this.seen.has(id))) return new Map();
    const waiting = this.waiting.get();
    return new Map([...this.seen].filter(([id]) => !Object.hasOwn(waiting, id)));
  }

  private leaveWaiting(games: Games<Game>): Games<Game> {
    this.waiting.update((old) => {
      const entries = [...games].map(([id, game]) => {
        const base = old[id]?.base ?? hashOf(this.seen.get(id));
        return [id, { base, game }] as const;
      });
      return { ...old, ...Object.fromEntries(entries) };
    });
    return games;
  }

  /** Gives the games that wait, which are newer than any that are stored. */
  private noteWaiting(): Waiting<Game>[] {
    const entries = Object.entries(this.waiting.get()) as Waiting<Game>[];
    this.note(new Map(entries.map(([id, { game }]) => [id, game])));
    return entries;
  }

  /** One at a time, so that a game which is too large holds up no other. */
  private async storeWaiting(): Promise<void> {
    const entries = this.noteWaiting();
    // Removals go first, to make room.
    entries.sort(([a], [b]) => Number(this.seen.has(a)) - Number(this.seen.has(b)));
    const done = new Map<string, string>();
    let failure: StorageProblem;
    for (const [id, { base, game }] of entries) {
      try {
        const changed = await this.transact([id], (games) => {
          const stored = games.get(id);
          if (stored === undefined || [base, hashOf(game)].includes(hashOf(stored)))
            return new Map([[id, game]]);
          return game === undefined ? games : this.plan.reconcile(id, game, stored);
        });
        this.announce(changed);
        this.onChange?.([...changed.keys()]);
        done.set(id, hashOf(game));
      } catch (error) {
        failure = problemIn(error);
        if (failure === "refused") break;
      }
    }
    if (done.size > 0) {
      // Another tab may have left a later version meanwhile.
      const rest = Object.entries(this.waiting.get()).filter(
        ([id, { game }]) => done.get(id) !== hashOf(game),
      );
      if (rest.length > 0) this.waiting.set(Object.fromEntries(rest));
      else this.waiting.remove();
    }
    this.noteWaiting();
    const isSafe = this.hasConnected && this.waiting.isSafe();
    this.problem.set(failure === "full" ? failure : isSafe ? undefined : "refused");
  }
}

async function gamesIn<Game>(store: Pick<Store, "get">, ids: string[]): Promise<Games<Game>> {
  const games = (await Promise.all(ids.map((id) => store.get(id)))) as (Game | undefined)[];
  const entries = ids.map((id, index) => [id, games[index]] as const);
  return new Map(entries.filter(([, game]) => game !== undefined));
}

async function putAll(store: Store, games: Games<unknown>): Promise<void> {
  await Promise.all(
    [...games].map(async ([id, game]) => {
      if (game === undefined) await store.delete(id);
      else await store.put(game, store.keyPath === null ? id : undefined);
    }),
  );
}
