import { addGames, editGame, findGame, setBookmark } from "../../common/studies/library";
import { openLibrary } from "../../common/studies/opening";
import type { SavedGame } from "../../common/studies/savedGame";
import type { Contents } from "./backupFile";
import { copyId } from "./versions";

/** One whose moves or notes differ is kept beside this browser's. A review that is new counts too. */
export async function restoreStudies({
  studies,
  bookmarks,
}: Contents): Promise<{ added: number; isStored: boolean }> {
  await openLibrary();
  const added = new Map<string, SavedGame>();
  let reviewed = 0;
  for (const study of studies) {
    const namesake = findGame(study.id);
    const differs = namesake && JSON.stringify(namesake.tree) !== JSON.stringify(study.tree);
    const id = differs ? copyId(study.id, study.tree) : study.id;
    const known = findGame(id);
    if (!known) added.set(study.id, { ...study, id });
    else if (Object.keys(study.reviews).some((line) => !(line in known.reviews))) {
      editGame(known, (game) => ({ ...game, reviews: { ...study.reviews, ...game.reviews } }));
      reviewed++;
    }
  }
  const isStored = await addGames([...added.values()]);
  for (const bookmark of bookmarks) {
    const id = added.get(bookmark.id)?.id;
    if (id) await setBookmark({ ...bookmark, id });
  }
  return { added: added.size + reviewed, isStored };
}
