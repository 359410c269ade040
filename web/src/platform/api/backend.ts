import { httpBackend } from "./httpBackend";

export interface ApiRequest {
  method: "GET" | "POST";
  /** From "/api" on, with any query. */
  path: string;
  token?: string;
  /** A player's. */
  key?: string;
  /** A string is JSON. A Blob is a file, whose bytes must arrive as they are. */
  body?: string | Blob;
}

export interface ApiResponse {
  status: number;
  contentType: string;
  text: string;
}

/** Neither is called before `openSocket` returns, nor after `close`. */
export interface SocketListener {
  onMessage: (text: string) => void;
  /** It could not be opened, or the other end has gone. */
  onClose: () => void;
}

export interface Socket {
  /** What is sent before it is open waits until then. */
  send: (text: string) => void;
  close: () => void;
}

/** What the screens leave out where it is false. */
export interface Features {
  /** Games can be reached from other devices: invitations, the lobby, spectators, moving a seat. */
  otherDevices: boolean;
}

/** Whatever answers the routes and sockets of docs/openapi.yaml. */
export interface Backend {
  offers: Features;
  /** Rejects only if no whole answer came. */
  request: (request: ApiRequest) => Promise<ApiResponse>;
  openSocket: (path: string, listener: SocketListener) => Socket;
}

let current = httpBackend;

export function backend(): Backend {
  return current;
}

/** Call it before the first page is drawn. */
export function setBackend(chosen: Backend): void {
  current = chosen;
}
