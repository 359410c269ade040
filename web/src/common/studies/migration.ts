import { keys } from "../../platform/storage/keys";
import { addGames, findGame, setBookmark } from "./library";
import { gameOf, uniqueId } from "./savedGame";

/** Moves the games of version 0.2 into the library. The key goes only once all of them are stored there. */
export async function migrateNotebook(): Promise<void> {
  const notebook = keys.notebook.get();
  if (!notebook) return;
  const began = Date.now() - notebook.sheets.length;
  const moved = notebook.sheets.map(({ tree, ...bookmark }, index) => {
    // A tab that still runs 0.2 may have saved other notes under an id that has already moved.
    const known = findGame(bookmark.id);
    const differs = known && JSON.stringify(known.tree) !== JSON.stringify(tree);
    const id = differs ? uniqueId() : bookmark.id;
    if (bookmark.id === notebook.open) keys.lastGame.set(id);
    return { game: gameOf(tree, id, began + index), bookmark: { ...bookmark, id } };
  });
  const isStored = await addGames(moved.map(({ game }) => game));
  await Promise.all(moved.map(({ bookmark }) => setBookmark(bookmark)));
  if (isStored) keys.notebook.remove();
}
