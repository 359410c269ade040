// A live game is two logs, one for each player, which only grow. docs/formats.md describes them.
import type { InferOutput } from "valibot";
import type * as shapes from "../../../platform/storage/liveShapes";

export type Act = InferOutput<typeof shapes.act>;
export type Entry = InferOutput<typeof shapes.entry>;
export type Packet = InferOutput<typeof shapes.packet>;
export type LiveTerms = InferOutput<typeof shapes.terms>;
export type Timing = InferOutput<typeof shapes.timing>;
export type LiveSeat = InferOutput<typeof shapes.seat>;

/** A packet whose signature has been checked. */
export interface Heard extends Packet {
  isByHand?: boolean;
}
