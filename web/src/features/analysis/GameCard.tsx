import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Imported } from "../../common/studies/importing";
import { addGames, removeGames } from "../../common/studies/library";
import { newestGame } from "../../common/studies/opening";
import { gameOf, newBoard, uniqueId, type SavedGame } from "../../common/studies/savedGame";
import { dateOf, playersOf, shownTag, TAGS, titleOf } from "../../common/studies/tags";
import type { Explored, Place } from "../../platform/api/study";
import { traitsOf, variantIds } from "../../platform/api/traits";
import { navigate } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { variantTitle } from "../../variants/wording";
import { GamesDialog } from "./dialogs/GamesDialog";
import { ImportDialog } from "./dialogs/ImportDialog";
import { ShareDialog } from "./dialogs/ShareDialog";
import { TagsDialog } from "./dialogs/TagsDialog";
import type { Session } from "./useSession";
import { ViewChoice } from "./ViewChoice";

interface Props {
  session: Session;
  place?: Place;
  position?: Explored;
  onOpen: (game: SavedGame, notices?: string[]) => void;
}

/** Which game is on the board, and the ways in and out. */
export function GameCard({ session, place, position, onOpen }: Props): JSX.Element {
  const { game, tree } = session;
  const { variant } = tree;
  const [dialog, setDialog] = useState<"games" | "new" | "import" | "share" | "tags">();
  const close = (): void => setDialog(undefined);
  function add({ trees, notices }: Imported): void {
    // The list has the newest first, and a file's games are to stay in their order.
    const now = Date.now();
    const games = trees.map((each, index) => gameOf(each, uniqueId(), now - index / trees.length));
    void addGames(games);
    const count = plural(games.length, {
      one: "# game was added: see Games.",
      other: "# games were added: see Games.",
    });
    const several = games.length > 1 ? [count] : [];
    if (games[0]) onOpen(games[0], [...several, ...notices]);
  }
  function remove(ids: string[]): void {
    removeGames(ids);
    if (ids.includes(game.id)) onOpen(newestGame());
  }
  const details = [
    playersOf(tree) && variantTitle(variant),
    shownTag(tree, TAGS.event),
    dateOf(tree),
  ];

  return (
    <section class="card stack game-card" aria-label={t`This game`}>
      <h1>
        {titleOf(tree)} <small>{details.filter(Boolean).join(" · ")}</small>
      </h1>
      <div class="toolbar">
        <button onClick={() => setDialog("games")}>{t`Games`}</button>
        <button onClick={() => setDialog("new")}>{t`New`}</button>
        <button onClick={() => setDialog("import")}>{t`Import`}</button>
        <button disabled={!position} onClick={() => setDialog("share")}>
          <Trans>Share</Trans>
        </button>
        <button onClick={() => setDialog("tags")}>{t`Tags`}</button>
        <button
          aria-label={t`Edit position`}
          title={t`Edit position`}
          disabled={!position}
          onClick={() =>
            navigate(`/editor#${new URLSearchParams({ variant, fen: position?.fen ?? "" })}`)
          }
        >
          <Trans>Edit</Trans>
        </button>
      </div>
      {traitsOf(variant).hasMarks && <ViewChoice session={session} />}
      {dialog === "games" && (
        <GamesDialog openId={game.id} onOpen={onOpen} onRemove={remove} onClose={close} />
      )}
      {dialog === "new" && (
        <Dialog title={t`A new board`} onCancel={close}>
          {variantIds().map((chosen) => (
            <button onClick={() => onOpen(newBoard(chosen))}>{variantTitle(chosen)}</button>
          ))}
        </Dialog>
      )}
      {dialog === "import" && <ImportDialog variant={variant} onImported={add} onClose={close} />}
      {dialog === "share" && place && position && (
        <ShareDialog {...{ session, place, position }} onClose={close} />
      )}
      {dialog === "tags" && <TagsDialog session={session} onClose={close} />}
    </section>
  );
}
