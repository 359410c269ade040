import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pgnOf } from "../../../common/studies/exporting";
import { allGames } from "../../../common/studies/library";
import { reviewOf, type SavedGame } from "../../../common/studies/savedGame";
import { dateOf, playersOf, titleOf } from "../../../common/studies/tags";
import { lineThrough, ROOT } from "../../../common/studies/tree";
import { saveAs } from "../../../platform/download";
import { timeText } from "../../../platform/messages/intl";
import { resultText } from "../../../platform/words";
import { Checkbox } from "../../../ui/Checkbox";
import { Dialog } from "../../../ui/Dialog";
import { variantTitle } from "../../../variants/wording";
import { useDialogAction } from "./useDialogAction";

/** A game with no Date tag has the day that it was added. */
function detailsOf(game: SavedGame): string {
  const { tree } = game;
  const moves = Math.ceil(lineThrough(tree, ROOT).length / 2);
  return [
    dateOf(tree) || timeText(game.added, { dateStyle: "medium" }),
    playersOf(tree) && variantTitle(tree.variant),
    plural(moves, { one: "# move", other: "# moves" }),
    reviewOf(game) && t`reviewed`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const selectText = (title: string): string => t`Select ${title}`;

interface Props {
  openId: string;
  onOpen: (game: SavedGame) => void;
  onRemove: (ids: string[]) => void;
  onClose: () => void;
}

export function GamesDialog({ openId, onOpen, onRemove, onClose }: Props): JSX.Element {
  const games = allGames();
  const [ticked, setTicked] = useState(new Set<string>());
  const [isRemoving, setRemoving] = useState(false);
  const { run, isBusy, problem } = useDialogAction();
  const chosen = games.filter(({ id }) => ticked.has(id));
  const count = chosen.length;
  const isAll = chosen.length === games.length;
  function toggle(id: string): void {
    const changed = new Set(ticked);
    if (!changed.delete(id)) changed.add(id);
    setTicked(changed);
  }
  function download(): void {
    run(
      () => pgnOf(chosen.length > 0 ? chosen : games),
      (file) => saveAs(file, "games.pgn"),
    );
  }
  function remove(): void {
    setRemoving(false);
    onRemove(chosen.map(({ id }) => id));
  }

  return (
    <Dialog title={t`Games in this browser`} cancelLabel={t`Close`} onCancel={onClose}>
      {games.length === 0 ? (
        <p class="quiet">
          <Trans>Games that you play out, import or review here are listed here.</Trans>
        </p>
      ) : (
        <>
          <Checkbox
            checked={isAll}
            onChange={() => setTicked(new Set(isAll ? [] : games.map(({ id }) => id)))}
          >
            <Trans>Select all</Trans>
          </Checkbox>
          <ul class="saved-games">
            {games.map((game) => (
              <li key={game.id}>
                <label>
                  <input
                    type="checkbox"
                    aria-label={selectText(titleOf(game.tree))}
                    checked={ticked.has(game.id)}
                    onChange={() => toggle(game.id)}
                  />
                </label>
                <button aria-current={game.id === openId} onClick={() => onOpen(game)}>
                  <span>
                    <strong>{titleOf(game.tree)}</strong> <small>{detailsOf(game)}</small>
                  </span>{" "}
                  {game.tree.result !== "*" && (
                    <span class="chip">{resultText(game.tree.result)}</span>
                  )}
                </button>
              </li>
            ))}
          </ul>
          <div class="row actions">
            <button
              data-once
              disabled={isBusy}
              title={t`As PGN, with every mark`}
              onClick={download}
            >
              {count > 0 ? t`Download ${count}` : t`Download all`}
            </button>
            <button disabled={chosen.length === 0} onClick={() => setRemoving(true)}>
              {count > 0 ? t`Remove ${count}` : t`Remove`}
            </button>
          </div>
        </>
      )}
      <p role="alert" class="problem">
        {problem}
      </p>
      {isRemoving && (
        <Dialog
          title={plural(count, {
            one: "Remove # game, with all notes?",
            other: "Remove # games, with all notes?",
          })}
          onCancel={() => setRemoving(false)}
        >
          <button class="danger" onClick={remove}>
            <Trans>Yes, remove</Trans>
          </button>
        </Dialog>
      )}
    </Dialog>
  );
}
