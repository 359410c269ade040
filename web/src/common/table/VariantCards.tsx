import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Piece, Position, Snapshot } from "../../platform/api/types";
import { colorName, pieceName } from "../../platform/names";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { capital, statusText } from "../../platform/words";
import { Legend } from "../../ui/board/Legend";
import type { Notes } from "./seatLinks";

const GAMES_TO_LEARN = 2;

/** Open in a player's first games and folded after them, unless the player chooses. */
function Primer(props: {
  game: Snapshot;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const { id, variant } = props.game;
  const gamesKey = keys.primerGames(variant);
  const [games] = useStored(gamesKey);
  const [choice, choose] = useStored(keys.primerOpen(variant));
  useEffect(
    () => gamesKey.update((old) => [...new Set([...old, id])].slice(0, GAMES_TO_LEARN)),
    [gamesKey, id],
  );
  const isOpen = choice ?? (games.length < GAMES_TO_LEARN || games.includes(id));
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && choose(open)}
    >
      <summary>{props.title}</summary>
      <div class="stack tight">{props.children}</div>
    </details>
  );
}

interface FeintProps {
  game: Snapshot;
  selected?: Piece;
  notes: Notes;
  onNotes: (notes: Notes) => void;
}

export function FeintCard({ game, selected, notes, onNotes }: FeintProps): JSX.Element {
  const [piece, square] = [selected && pieceName(selected.type), selected?.square];
  return (
    <section class="card stack guide" aria-label={t`Marks`}>
      {selected ? (
        <label key="note" class="stack tight note-field">
          <span>
            <strong>{capital(t`${piece} on ${square}:`)}</strong>{" "}
            {selected.odds && selected.odds < 1 ? t`unknown` : statusText(selected)}
          </span>
          <input
            placeholder={t`A private note on this piece`}
            autocomplete="off"
            maxLength={80}
            value={notes[selected.id] ?? ""}
            onInput={(event) => onNotes({ ...notes, [selected.id]: event.currentTarget.value })}
          />
        </label>
      ) : (
        <p class="quiet note-field">
          <Trans>
            Every piece gives check, marked or not. Select any piece to keep a private note on it.
          </Trans>
        </p>
      )}
      <Primer key="primer" game={game} title={t`What the badges mean`}>
        <Legend />
      </Primer>
    </section>
  );
}

export function FeebleCard({
  game,
  position,
}: {
  game: Snapshot;
  position: Position;
}): JSX.Element {
  const { quietPlies, noProgressLimit, noProgressWinner = "white" } = position;
  const winner = colorName(noProgressWinner);
  return (
    <section class="card stack guide" aria-label={t`How to win`}>
      {/* Any sooner, it would read as an evaluation. */}
      {quietPlies >= noProgressLimit * 0.75 && (
        <label key="count" class="stack tight">
          <span>
            <Trans>
              <strong>No progress:</strong> {quietPlies} plies with no capture or pawn move. At{" "}
              {noProgressLimit}, {winner} wins.
            </Trans>
          </span>
          <progress max={noProgressLimit} value={quietPlies} />
        </label>
      )}
      <Primer key="primer" game={game} title={t`How to play`}>
        <p class="quiet">
          <Trans>
            Select a piece, then a dot to step, or an arrow beside the board to turn. Win by mate,
            by stalemate, or by walking your king to the far gold throne.
          </Trans>
        </p>
      </Primer>
    </section>
  );
}
