// Each search has a worker to itself, so that moves and study are answered meanwhile. Without shared
// memory a busy worker hears nothing, so to stop a search is to end its worker.
import { Thread } from "./Thread";

let spare: Promise<Thread> | undefined;

function keepSpare(): void {
  const starting = (spare ??= Thread.start());
  starting.catch(() => spare === starting && (spare = undefined));
}

function release(thread: Thread): void {
  if (spare) thread.stop();
  else spare = Promise.resolve(thread);
}

interface Listener {
  onBegin?: () => void;
  onText: (text: string) => void;
  onFailure: (error: unknown) => void;
}

/** Returns a function that stops it, after which the listener hears nothing. */
export function think(name: "search" | "study", task: string, listener: Listener): () => void {
  let isWanted = true;
  let busy: Thread | undefined;
  async function work(): Promise<void> {
    const starting = spare ?? Thread.start();
    spare = undefined;
    const thread = await starting;
    if (isWanted) {
      busy = thread;
      listener.onBegin?.();
      await thread.run({ name }, task, listener.onText);
      busy = undefined;
    }
    release(thread);
  }
  work().catch((error: unknown) => isWanted && listener.onFailure(error));
  return () => {
    isWanted = false;
    if (!busy) return;
    busy.stop();
    keepSpare();
  };
}
