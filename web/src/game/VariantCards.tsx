import type { JSX } from "preact";
import type { Piece, Position } from "../api/types";
import { BadgeIcon, type Status } from "../board/StatusBadge";
import { Link } from "../shared/router";
import { useStored } from "../shared/storage";
import { capital, statusText } from "../shared/words";

const LEGEND: [Status, string][] = [
  [{ marked: true }, "Marked: captures"],
  [{ marked: false }, "Unmarked: cannot"],
  [{ marked: true, revealed: true }, "Square: revealed"],
  [{ odds: 0 }, "Diamond: deduced"],
  [{ odds: 0.5 }, "Unknown"],
];

export function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {LEGEND.map(([status, meaning]) => (
        <li>
          <BadgeIcon status={status} /> {meaning}
        </li>
      ))}
    </ul>
  );
}

interface FeintProps {
  selected?: Piece;
  notes: Record<string, string>;
  onNotes: (notes: Record<string, string>) => void;
}

export function FeintCard({ selected, notes, onNotes }: FeintProps): JSX.Element {
  const [showOdds, setShowOdds] = useStored("odds", false);
  return (
    <section class="card stack guide" aria-label="Marks">
      <Legend />
      {selected ? (
        <label key="note" class="stack tight">
          <span>
            <strong>
              {capital(selected.type)} on {selected.square}:
            </strong>{" "}
            {statusText(selected)}
          </span>
          <input
            placeholder="A private note on this piece"
            maxLength={80}
            value={notes[selected.id] ?? ""}
            onInput={(event) => onNotes({ ...notes, [selected.id]: event.currentTarget.value })}
          />
        </label>
      ) : (
        <p class="quiet">
          Every piece gives check, marked or not. Select any piece to keep a private note on it.{" "}
          <Link to="/rules/feint">Rules</Link>
        </p>
      )}
      <label key="odds" class="row">
        <input type="checkbox" checked={showOdds} onChange={() => setShowOdds(!showOdds)} /> Show
        odds, in percent
      </label>
    </section>
  );
}

export function FeebleCard({ position }: { position: Position }): JSX.Element {
  const { quietPlies, noProgressLimit, noProgressWinner = "white" } = position;
  return (
    <section class="card stack guide" aria-label="How to win">
      <label class="stack tight">
        <span>
          <strong>No progress:</strong> {quietPlies} of {noProgressLimit} plies.{" "}
          {capital(noProgressWinner)} would win.
        </span>
        <progress max={noProgressLimit} value={quietPlies} />
      </label>
      <p class="quiet">
        Select a piece, then a dot to step or an arrow to turn. Hold an arrow to see what the piece
        would attack. Win by mate, by stalemate, or by walking your king to the far gold throne.{" "}
        <Link to="/rules/feeble">Rules</Link>
      </p>
    </section>
  );
}
