import { ask } from "../../platform/api/client";
import { explore, type Tree } from "../../platform/api/study";
import { variantOfFen } from "../../platform/api/traits";
import type { Schemas, Variant } from "../../platform/api/types";
import { sentence } from "../../platform/words";
import { treeFrom } from "./tree";

export type Reading = (Tree & Schemas["ImportedTree"]) | Schemas["Error"];

export interface Imported {
  trees: Tree[];
  /** Sentences on the games that were left out or mended. */
  notices: string[];
}

const MOST_NOTICES = 5;

export async function readPgn(pgn: Blob, variant: Variant, encoding = ""): Promise<Reading[]> {
  const query = new URLSearchParams({ variant, ...(encoding && { encoding }) });
  return (await ask<{ games: Reading[] }>(`/study/import?${query}`, undefined, pgn)).games;
}

/** Every good game. One with no Variant tag is read as `variant`. Throws an Error if none is good. */
export async function importPgn(pgn: Blob, variant: Variant, encoding = ""): Promise<Imported> {
  const games = await readPgn(pgn, variant, encoding);
  const trees: Tree[] = [];
  const [errors, warnings]: [string[], string[]] = [[], []];
  for (const [index, game] of games.entries()) {
    if ("error" in game) errors.push(game.error);
    else {
      const { warnings: own, ...tree } = game;
      trees.push(tree);
      warnings.push(...own.map((words) => sentence(`game ${index + 1}, ${words}`)));
    }
  }
  const more = errors.length > 1 ? `; ${errors.length - 1} more were bad too` : "";
  if (trees.length === 0) throw new Error(`${errors[0]}${more}`);
  const notices = warnings.slice(0, MOST_NOTICES);
  if (warnings.length > MOST_NOTICES) notices.push(`And ${warnings.length - MOST_NOTICES} more.`);
  if (errors[0]) notices.unshift(`The others were added, but not ${errors[0]}${more}.`);
  return { trees, notices };
}

export async function importPgnOrFen(
  contents: Blob,
  current: Variant,
  encoding = "",
): Promise<Imported> {
  const text = (await contents.text()).trim().replace(/^(FEN:?\s*)?"?|"$/gi, "");
  if (!/^[a-z1-9]+(\/[a-z1-9]+){3,}[^\n[]*$/i.test(text))
    return importPgn(contents, current, encoding);
  const variant = variantOfFen(text, current);
  const { fen } = await explore({ variant, fen: text, moves: [], viewer: "referee" });
  return { trees: [treeFrom(variant, fen)], notices: [] };
}
