// The rules with no engine: see src/toothless/wasm/replayer.cpp. It is quick, and needs no worker.
import type { Place } from "../api/study";
import type { Position } from "../api/types";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserveQuestion: (size: number) => number;
  replay: () => number;
}

/** Gives only what the viewer knew. It throws, with no reason, where the referee would refuse. */
export type Replayer = (place: Place) => Position;

export async function startReplayer(module: BufferSource): Promise<Replayer> {
  const imports = { env: { emscripten_notify_memory_growth: () => undefined } };
  const { instance } = await WebAssembly.instantiate(module, imports);
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  const from = (at: number): Uint8Array => new Uint8Array(exports.memory.buffer, at);
  return ({ variant, viewer, fen, moves }) => {
    const fields = [variant, viewer, fen, moves.join(" ")];
    if (fields.join().includes("\0")) throw new RangeError("a zero byte would end its field");
    const question = new TextEncoder().encode(fields.join("\0"));
    from(exports.reserveQuestion(question.length)).set(question);
    const answer = from(exports.replay());
    return JSON.parse(new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)))) as Position;
  };
}
