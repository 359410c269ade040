import type { Color, Facing, Square } from "../../platform/api/types";

/** In squares, from the board's top left corner as it is shown. */
export interface Point {
  x: number;
  y: number;
}

/** The board's size, and whose side is nearest. */
export interface Frame {
  size: number;
  bottom: Color;
}

export const FACINGS: Facing[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export function centreOf(square: Square, { size, bottom }: Frame): Point {
  const file = square.charCodeAt(0) - 97 + 0.5;
  const rank = Number(square[1]) - 0.5;
  return bottom === "white" ? { x: file, y: size - rank } : { x: size - file, y: rank };
}

export function squareAt({ x, y }: Point, { size, bottom }: Frame): Square | undefined {
  if (x < 0 || y < 0 || x >= size || y >= size) return undefined;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [file, rank] = bottom === "white" ? [column, size - row] : [size - 1 - column, row + 1];
  return `${String.fromCharCode(97 + file)}${rank}`;
}

/** As shown, from the top. */
export function rowsOf(frame: Frame): Square[][] {
  const places = [...Array(frame.size).keys()];
  return places.map((y) => places.flatMap((x) => squareAt({ x, y }, frame) ?? []));
}

/** Degrees clockwise from the top of the screen. */
export function angleOf(facing: Facing, { bottom }: Pick<Frame, "bottom">): number {
  return (FACINGS.indexOf(facing) * 45 + (bottom === "white" ? 0 : 180)) % 360;
}

export function angleBetween(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI) + 360) % 360;
}

/** The point at this distance, in this direction. */
export function along(from: Point, angle: number, distance: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: from.x + distance * Math.sin(radians), y: from.y - distance * Math.cos(radians) };
}

/** The short way round from one angle to another. Clockwise is positive. */
export function swing(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}
