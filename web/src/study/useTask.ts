import { useEffect, useRef, useState } from "preact/hooks";
import type { TaskMessage } from "../api/study";

/**
 * Has the server work on a task, and gives its latest word. Another task replaces it; no task, or
 * leaving the page, closes the socket, which stops the engine.
 */
export function useTask(task: object | undefined): TaskMessage | undefined {
  const key = task && JSON.stringify(task);
  const link = useRef<{ socket?: WebSocket; lastId: number }>({ lastId: 0 }).current;
  const [latest, setLatest] = useState<{ key: string; message: TaskMessage }>();

  const isIdle = key === undefined;
  useEffect(() => {
    if (isIdle) return;
    return () => {
      const { socket } = link;
      link.socket = undefined;
      if (!socket) return;
      // Closing one that is still opening would log a warning.
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    };
  }, [link, isIdle]);

  useEffect(() => {
    if (key === undefined) return;
    const id = ++link.lastId;
    let hasEnded = false;
    if (!link.socket || link.socket.readyState > WebSocket.OPEN)
      link.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/study/live`);
    const { socket } = link;
    const begin = (): void => socket.send(JSON.stringify({ ...JSON.parse(key), id }));
    socket.onopen = begin;
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as TaskMessage;
      if ((message.id ?? id) !== id) return;
      hasEnded = Boolean(message.done ?? message.error);
      setLatest({ key, message });
    };
    socket.onclose = () =>
      hasEnded || setLatest({ key, message: { error: "the engine cannot be reached" } });
    if (socket.readyState === WebSocket.OPEN) begin();
    return () => {
      socket.onmessage = socket.onclose = null;
      setLatest(undefined);
    };
  }, [link, key]);

  return latest?.key === key ? latest?.message : undefined;
}
