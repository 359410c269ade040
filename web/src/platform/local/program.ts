// Runs the WebAssembly program, in a worker or, while the site is built, in Node.
import { sha256 } from "@noble/hashes/sha2";
import type { Command, Payload } from "./commands";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserveInput: (size: number) => number;
  runCommand: (commandSize: number) => void;
}

/** The program has refused a command, and is unharmed. */
export class Refusal extends Error {}

/** Throws a Refusal. After any other error the program must not be used again. */
export type Program = (command: Command, payload: Payload, onText: (text: string) => void) => void;

const WASI = { success: 0, unsupported: 52, wallClock: 0 };

/** `onProgress` is called often during a search, which ends if it throws. */
export async function startProgram(
  module: WebAssembly.Module,
  onProgress: () => void = () => undefined,
): Promise<Program> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const bytes = (at: number, size: number) => new Uint8Array(exports.memory.buffer, at, size);
  let listener: (text: string) => void;
  let refusal: Refusal | undefined;

  const provided: Record<string, (...numbers: never[]) => unknown> = {
    emit(at: number, size: number, isFailure: number) {
      onProgress();
      const text = decoder.decode(bytes(at, size));
      if (isFailure) refusal = new Refusal(text);
      else listener(text);
    },
    sha256(at: number, size: number, hashAt: number) {
      bytes(hashAt, 32).set(sha256(bytes(at, size)));
    },
    clock_time_get(clock: number, _precision: bigint, at: number) {
      onProgress();
      const time = clock === WASI.wallClock ? Date.now() : performance.now();
      new DataView(exports.memory.buffer).setBigInt64(at, BigInt(Math.round(time * 1e6)), true);
      return WASI.success;
    },
    random_get(at: number, size: number) {
      crypto.getRandomValues(bytes(at, size));
      return WASI.success;
    },
    environ_sizes_get(countAt: number, sizeAt: number) {
      for (const at of [countAt, sizeAt]) bytes(at, 4).fill(0);
      return WASI.success;
    },
    proc_exit() {
      throw new WebAssembly.RuntimeError("exit");
    },
  };
  // The C library also imports what it needs for files, which nothing here uses.
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module))
    (imports[group] ??= {})[name] = provided[name] ?? (() => WASI.unsupported);
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  exports._initialize();

  return (command, payload, onText) => {
    const head = encoder.encode(JSON.stringify(command));
    const body = typeof payload === "string" ? encoder.encode(payload) : payload;
    const size = head.length + body.length;
    const input = bytes(exports.reserveInput(size), size);
    input.set(head);
    input.set(body, head.length);
    [listener, refusal] = [onText, undefined];
    exports.runCommand(head.length);
    if (refusal) throw refusal;
  };
}
