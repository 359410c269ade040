import type { ApiRequest, ApiResponse, Backend, Socket, SocketListener } from "./backend";

const TIMEOUT_MS = 15_000;

async function request({ method, path, token, key, body }: ApiRequest): Promise<ApiResponse> {
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["X-Player-Key"] = key;
  if (typeof body === "string") headers["Content-Type"] = "application/json";
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(path, { method, headers, body, signal });
  const contentType = response.headers.get("Content-Type") ?? "";
  return { status: response.status, contentType, text: await response.text() };
}

function openSocket(path: string, listener: SocketListener): Socket {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
  const waiting: string[] = [];
  socket.onopen = () => waiting.splice(0).forEach((text) => socket.send(text));
  socket.onmessage = (event: MessageEvent<string>) => listener.onMessage(event.data);
  socket.onclose = () => listener.onClose();
  return {
    send(text) {
      if (socket.readyState === WebSocket.CONNECTING) waiting.push(text);
      else if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      socket.onmessage = socket.onclose = null;
      // Closing one that is still opening would log a warning.
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    },
  };
}

/** The server that this page came from. */
export const httpBackend: Backend = { offers: { otherDevices: true }, request, openSocket };
