// A worker's script. It is sent the compiled module, and then one command at a time.
import type { Command, Payload } from "./commands";
import { Refusal, startProgram, type Program } from "./program";

export type ToWorker = { module: WebAssembly.Module } | { command: Command; payload: Payload };
/** Any number of texts, and then an end. */
export type FromWorker = { text: string } | { end: "done" | "refused" | "failed"; cause?: string };

const CHECK_MS = 50;
const IS_CHROMIUM = navigator.userAgent.includes("Chrome/");
const emptyFile = URL.createObjectURL(new Blob());
let lastCheck = 0;
let program: Program;

/**
 * Chromium lets a terminated worker compute for two seconds more, but fails its reads at once. This
 * throws then, so a search that nobody wants takes no processor from the next. Other browsers stop
 * it at once, and WebKit refuses such a read to a page from a file.
 */
function requireAlive(): void {
  if (!IS_CHROMIUM || performance.now() - lastCheck < CHECK_MS) return;
  const read = new XMLHttpRequest();
  read.open("GET", emptyFile, false);
  read.send();
  lastCheck = performance.now();
}

function say(message: FromWorker): void {
  postMessage(message);
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  lastCheck = performance.now();
  try {
    if ("module" in data) program = await startProgram(data.module, requireAlive);
    else program(data.command, data.payload, (text) => say({ text }));
    say({ end: "done" });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    say({ end: error instanceof Refusal ? "refused" : "failed", cause });
  }
};
