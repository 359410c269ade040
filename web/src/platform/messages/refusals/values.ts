import { t } from "@lingui/macro";
import type { Color, Facing, PieceType, Schemas } from "../../api/types";
import { colorName, FACING_NAMES, pieceName } from "../../names";
import { listText } from "../intl";

/** A refusal's values in the player's words. A wording reads only those that its code comes with. */
export type Values = Required<Schemas["RefusalFields"]>;

/** By code, or by "code/detail". Each is a phrase with no capital and no full stop. */
export type Wordings = Record<string, (values: Values) => string>;

/** The rest are names, and the same in any language. */
const TITLES: Record<string, string> = { Chess: t`Chess`, "Los Alamos Chess": t`Los Alamos Chess` };

const piece = (name: string): string => pieceName(name as PieceType);
const color = (name: string): string => colorName(name as Color);
const title = (name: string): string => TITLES[name] ?? name;
/** "north-east" is ne. */
const facing = (name: string): string => FACING_NAMES[name.replace(/(\w)\w*-?/g, "$1") as Facing];

/** Squares, facings or pieces, of which one is to be chosen. */
function alternatives(list: string): string {
  const found = list.matchAll(
    /([a-h][1-8])|((?:north|south|east|west)[\w-]*)|queen|rook|bishop|knight/g,
  );
  const names = [...found].map(([name, square, way]) => square ?? (way ? facing : piece)(name));
  return listText(names, "or");
}

const NAMERS: Record<string, (value: string) => string> = {
  piece,
  other: piece,
  named: piece,
  side: color,
  turn: color,
  owner: color,
  checked: color,
  seat: color,
  held: color,
  title,
  readAs: title,
  facing,
  choices: alternatives,
  origins: alternatives,
};

export function valuesOf(refusal: Schemas["RefusalFields"]): Values {
  const entries = Object.entries(refusal).map(([name, value]) => [
    name,
    NAMERS[name]?.(value as string) ?? value,
  ]);
  return Object.fromEntries(entries) as Values;
}
