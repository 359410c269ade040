import { t } from "@lingui/macro";
import programAddress from "toothless.bin?url";
import { OLDEST_BROWSERS } from "../browsers";
import type { Command, Payload } from "./commands";
import { download } from "./download";
import { Refusal } from "./program";
import type { FromWorker, ToWorker } from "./worker";
// Inline, so that a page from a file can start it, and starting one needs no network.
import ProgramWorker from "./worker?worker&inline";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const tooOld = new Refusal(
    t`this browser cannot run the engine: it needs WebAssembly, and ${OLDEST_BROWSERS}, or later`,
  );
  if (!("DecompressionStream" in window && "WebAssembly" in window)) throw tooOld;
  const bytes = await download(programAddress).catch(() => {
    throw new Error(t`the engine could not be downloaded`);
  });
  return WebAssembly.compile(bytes).catch(() => Promise.reject(tooOld));
}

/** A worker with its own copy of the program. Give it one command at a time. */
export class Thread {
  private readonly worker = new ProgramWorker();

  static async start(): Promise<Thread> {
    const module = await (compiled ??= compile()).catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
    const thread = new Thread();
    await thread.send({ module });
    return thread;
  }

  /** Gives the last text that the command emits. After an error that is no Refusal, it is stopped. */
  run(command: Command, payload: Payload = "", onText?: (text: string) => void): Promise<string> {
    return this.send({ command, payload }, onText);
  }

  /** A command in hand is never answered. */
  stop(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }

  private send(message: ToWorker, onText?: (text: string) => void): Promise<string> {
    let last = "";
    return new Promise((resolve, reject) => {
      const fail = (cause = t`its worker could not start`): void => {
        this.stop();
        reject(new Error(t`the engine failed: ${cause}`));
      };
      this.worker.onerror = ({ message: cause }) => fail(cause);
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("text" in data) {
          last = data.text;
          onText?.(last);
        } else if (data.end === "done") resolve(last);
        else if (data.end === "refused") reject(new Refusal(data.cause));
        else fail(data.cause);
      };
      this.worker.postMessage(message);
    });
  }
}
