// Which game a tab shows.
import { t } from "@lingui/macro";
import { askForFile } from "../../platform/api/client";
import { explore, type Viewer } from "../../platform/api/study";
import { isVariant } from "../../platform/api/traits";
import type { Color } from "../../platform/api/types";
import { dropFragment, navigate } from "../../platform/router";
import { keys, tabKeys } from "../../platform/storage/keys";
import { DEFAULT_VARIANTS } from "../../variants/wording";
import { importPgn } from "./importing";
import { addGames, allGames, editGame, findGame, loadLibrary } from "./library";
import { migrateNotebook } from "./migration";
import { blankGame, gameOf, isClosed, mainLineKey, newBoard, type SavedGame } from "./savedGame";
import { ROOT, treeFrom, withMoves, type Step } from "./tree";

let loading: Promise<void> | undefined;

export function openLibrary(): Promise<void> {
  return (loading ??= loadLibrary().then(migrateNotebook));
}

/** For a reload, for Back, and for the next tab. The link has done its work, and goes. */
export function rememberOpen(id: string, keepsLink = false): void {
  if (keepsLink) history.replaceState({ game: id }, "");
  else dropFragment({ game: id });
  tabKeys.game.set(id);
  keys.lastGame.set(id);
}

export function newestGame(): SavedGame {
  return allGames()[0] ?? newBoard(DEFAULT_VARIANTS.toStudy);
}

/** What this page of the history showed, or else this tab, or else any tab. */
export function lastOpenGame(): SavedGame {
  const own = (history.state as { game?: string } | null)?.game ?? tabKeys.game.get();
  return findGame(own) ?? blankGame(own) ?? findGame(keys.lastGame.get()) ?? newestGame();
}

/** The game is then reviewed when it opens in this tab, and after a reload, until that is done. */
function wantReview(game: SavedGame, bottom: Color, isMine: boolean): void {
  const playedAs = { side: bottom, moves: mainLineKey(game.tree) };
  if (isMine) editGame(game, (it) => ({ playedAs, ...it }));
  tabKeys.cursor(game.id).set({ address: [], viewer: "referee", bottom });
  tabKeys.reviewing(game.id).set(mainLineKey(game.tree));
}

/** Goes to the analysis board. A game that it already has keeps its notes and review. */
export async function openForReview(game: SavedGame, ownSide?: Color): Promise<void> {
  await openLibrary();
  await addGames([game]);
  wantReview(game, ownSide ?? "white", ownSide !== undefined);
  navigate("/analysis");
  rememberOpen(game.id);
}

/** A game on this server, as a spectator sees it. */
async function playedGame(name: string, id: string): Promise<SavedGame> {
  const known = findGame(id);
  if (known && known.tree.result !== "*") return known;
  const pgn = await askForFile(`/games/${encodeURIComponent(name)}/pgn`);
  const [tree = treeFrom(DEFAULT_VARIANTS.ofPgn)] = (await importPgn(pgn, DEFAULT_VARIANTS.ofPgn))
    .trees;
  // A game that may have moved on since is kept beside the earlier copy and its notes.
  const isFinal = !known && tree.result !== "*";
  const game = gameOf(tree, isFinal ? id : `${id} ${tree.nodes.length} ${tree.result}`);
  void addGames([game]);
  return findGame(game.id) ?? game;
}

/**
 * Finds or adds the game that a link names, with any notes that it has, and puts this tab at the
 * position named. Gives undefined if the link names nothing.
 */
export async function followLink(link: URLSearchParams): Promise<SavedGame | undefined> {
  const isMine = link.has("mine");
  link.delete("mine");
  const [id, name, variant] = [link.toString(), link.get("game"), link.get("variant")];
  const bottom = (link.get("side") ?? link.get("as")) === "black" ? "black" : "white";
  if (name) {
    const game = await playedGame(name, id);
    wantReview(game, bottom, isMine);
    return game;
  }
  if (!variant) return undefined;
  if (!isVariant(variant)) throw new Error(t`the link names no game that is played here`);
  const viewer = (link.get("as") ?? "referee") as Viewer;
  const fen = link.get("fen") ?? "";
  const moves = link.get("moves")?.split(" ").filter(Boolean) ?? [];
  const { history: sans } = await explore({ variant, fen, moves, viewer, keepSecrets: true });
  const game = gameOf(treeFrom(variant, fen, sans), id);
  // The reader may have deleted these moves since the link was last opened.
  const steps = sans.map((san): Step => ({ san, knownTo: "all" }));
  editGame(game, (it) => ({ ...it, tree: withMoves(it.tree, ROOT, steps, isClosed(it))[0] }));
  tabKeys.cursor(id).set({ address: sans.map((san) => [san, 0]), viewer, bottom });
  return findGame(id);
}
