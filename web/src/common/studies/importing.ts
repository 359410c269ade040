import { plural, t } from "@lingui/macro";
import { ask } from "../../platform/api/client";
import { explore, type Tree } from "../../platform/api/study";
import { variantOfFen } from "../../platform/api/traits";
import type { Schemas, Variant } from "../../platform/api/types";
import { refusalText } from "../../platform/messages/refusals";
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
    if ("error" in game) errors.push(refusalText(game));
    else {
      const { variant: read, fen, tags, comment, result, nodes, mended } = game;
      trees.push({ variant: read, fen, tags, comment, result, nodes });
      warnings.push(...mended.map((it) => sentence(refusalText({ ...it, game: index + 1 }))));
    }
  }
  const [first = "", others] = [errors[0], errors.length - 1];
  const fault =
    others > 0
      ? plural(others, {
          one: `${first}; # more was bad too`,
          other: `${first}; # more were bad too`,
        })
      : first;
  if (trees.length === 0) throw new Error(fault);
  const notices = warnings.slice(0, MOST_NOTICES);
  const untold = warnings.length - MOST_NOTICES;
  if (untold > 0) notices.push(t`And ${untold} more.`);
  if (fault) notices.unshift(t`The others were added, but not ${fault}.`);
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
