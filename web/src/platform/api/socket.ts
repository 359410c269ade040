import { backend, type Socket } from "./backend";

export interface Follower {
  /** Asked for each time, since a key can be replaced. The other end always answers it. */
  greeting: () => object;
  onMessage: (message: unknown) => void;
  onLink: (connected: boolean) => void;
}

const REFRESH_MS = 15_000;
const ANSWER_MS = 5_000;

/** Keeps a socket open, and reconnects for as long as it takes. Returns a function that stops it. */
export function follow(path: string, follower: Follower): () => void {
  let socket: Socket | undefined;
  let isUp = false;
  let failures = 0;
  let timer = 0;

  function after(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function hangUp(): void {
    clearTimeout(timer);
    socket?.close();
    isUp = false;
    socket = undefined;
  }

  function retry(): void {
    hangUp();
    follower.onLink(false);
    after(Math.min(250 * 2 ** failures++, 4000), connect);
  }

  /** Silence means a dead link. */
  function greet(patienceMs: number): void {
    socket?.send(JSON.stringify(follower.greeting()));
    after(patienceMs, retry);
  }

  function refresh(): void {
    if (isUp) greet(ANSWER_MS);
    else connect();
  }

  function onMessage(text: string): void {
    failures = 0;
    isUp = true;
    after(REFRESH_MS, refresh);
    follower.onLink(true);
    follower.onMessage(JSON.parse(text));
  }

  function connect(): void {
    hangUp();
    socket = backend().openSocket(path, { onMessage, onClose: retry });
    greet(2 * ANSWER_MS);
  }

  function wake(): void {
    if (!document.hidden) refresh();
  }

  connect();
  window.addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  return () => {
    hangUp();
    window.removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
  };
}
