import { t } from "@lingui/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { refusalText } from "../messages/refusals";
import { backend, type Socket, type SocketListener } from "./backend";
import { afterBackoff } from "./retry";
import type { TaskMessage } from "./study";

/** One socket serves task after task, and passes what it hears to the present one. */
interface Link {
  socket?: Socket;
  listener?: SocketListener;
  lastId: number;
}

function open(link: Link): Socket {
  return backend().openSocket("/api/study/live", {
    onMessage: (text) => link.listener?.onMessage(text),
    onClose() {
      link.socket = undefined;
      link.listener?.onClose();
    },
  });
}

/** Gives a function after which nothing more is heard. A task that is cut off starts again. */
function begin(link: Link, task: object, onMessage: (message: TaskMessage) => void): () => void {
  let failures = 0;
  let cancelWait: (() => void) | undefined;
  function retry(error: string): void {
    link.listener = undefined;
    onMessage({ error, isRetrying: true });
    cancelWait = afterBackoff(failures++, send);
  }
  function send(): void {
    const id = ++link.lastId;
    link.listener = {
      onMessage(text) {
        const message = JSON.parse(text) as TaskMessage;
        message.error &&= refusalText(message);
        // A task that the server had no time for is refused before its id is read.
        if (message.id === undefined && message.error) return retry(message.error);
        if (message.id !== id) return;
        if (message.done ?? message.error) link.listener = undefined;
        onMessage(message);
      },
      onClose: () => retry(t`the engine cannot be reached`),
    };
    link.socket ??= open(link);
    link.socket.send(JSON.stringify({ ...task, id }));
  }
  send();
  return () => {
    cancelWait?.();
    link.listener = undefined;
  };
}

type Words = (TaskMessage | undefined)[];
const SILENCE: Words = [];

/**
 * Has the backend work on these tasks at once, and gives its latest word on each. Other tasks replace
 * them; none, or leaving the page, closes the sockets, which stops the engines.
 */
export function useTasks(tasks: object[]): Words {
  const key = JSON.stringify(tasks);
  const links = useRef<Link[]>([]).current;
  const [latest, setLatest] = useState<{ key: string; words: Words }>();

  const isIdle = tasks.length === 0;
  useEffect(() => {
    if (isIdle) return;
    return () => links.splice(0).forEach(({ socket }) => socket?.close());
  }, [links, isIdle]);

  useEffect(() => {
    const wanted = JSON.parse(key) as object[];
    const words: Words = wanted.map(() => undefined);
    const stops = wanted.map((task, index) =>
      begin((links[index] ??= { lastId: 0 }), task, (message) => {
        words[index] = message;
        setLatest({ key, words: [...words] });
      }),
    );
    return () => {
      for (const stop of stops) stop();
      setLatest(undefined);
    };
  }, [links, key]);

  return latest?.key === key ? latest.words : SILENCE;
}
