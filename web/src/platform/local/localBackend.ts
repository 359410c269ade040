import type { ApiRequest, ApiResponse, Backend, Socket, SocketListener } from "../api/backend";
import { requestCommand } from "./commands";
import { think } from "./engines";
import { GameHost } from "./GameHost";
import { keepSeats } from "./keepSeats";
import { Refusal } from "./program";

/** What the home page asks, answered when the site was built, so that it need not wait for the engine. */
declare const PREPARED_ANSWERS: Record<string, ApiResponse | undefined>;

export const host = new GameHost();

function gameIn(path: string): string | undefined {
  return /^\/api\/games\/([^/?]+)/.exec(path)?.[1];
}

async function request({ method, path, token, body }: ApiRequest): Promise<ApiResponse> {
  keepSeats();
  const prepared = method === "GET" && PREPARED_ANSWERS[path];
  if (prepared) return prepared;
  const payload = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : (body ?? "");
  try {
    const { response } = await host.answer(
      requestCommand(method, path, token),
      payload,
      gameIn(path),
    );
    if (!response) throw new Error("the engine gave no answer");
    return response;
  } catch (error) {
    const text = JSON.stringify({ error: (error as Error).message });
    return { status: error instanceof Refusal ? 400 : 503, contentType: "application/json", text };
  }
}

/** Each task replaces the one before. */
function openStudy({ onMessage }: SocketListener): Socket {
  let stop: (() => void) | undefined;
  return {
    send(task) {
      stop?.();
      stop = think("study", task, {
        onText: onMessage,
        // With no id, it has the page show the cause and try again.
        onFailure: (error) => onMessage(JSON.stringify({ error: (error as Error).message })),
      });
    },
    close: () => stop?.(),
  };
}

/** The same application as the server's, compiled to WebAssembly. */
export const localBackend: Backend = {
  offers: { otherDevices: false },
  request,
  openSocket(path, listener) {
    const game = gameIn(path);
    return game ? host.follow(game, listener) : openStudy(listener);
  },
};
