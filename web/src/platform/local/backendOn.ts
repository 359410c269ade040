import { t } from "@lingui/macro";
import type { ApiRequest, ApiResponse, Backend, Socket, SocketListener } from "../api/backend";
import { requestCommand } from "./commands";
import { think } from "./engines";
import type { GameHost } from "./GameHost";
import { Refusal } from "./program";

function gameIn(path: string): string | undefined {
  return /^\/api\/games\/([^/?]+)/.exec(path)?.[1];
}

async function ask(
  host: GameHost,
  { method, path, token, body }: ApiRequest,
): Promise<ApiResponse> {
  const payload = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : (body ?? "");
  try {
    const { response } = await host.answer(
      requestCommand(method, path, token),
      payload,
      gameIn(path),
    );
    if (!response) throw new Error(t`the engine gave no answer`);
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
export function backendOn(host: GameHost): Backend {
  return {
    offers: { otherDevices: false },
    request: (request) => ask(host, request),
    openSocket(path, listener) {
      const game = gameIn(path);
      return game ? host.follow(game, listener) : openStudy(listener);
    },
  };
}
