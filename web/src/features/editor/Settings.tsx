import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Piece } from "../../platform/api/types";
import { capital, COLORS, FACING_NAMES } from "../../platform/words";
import { angleOf, FACINGS } from "../../ui/board/geometry";
import { BadgeIcon } from "../../ui/board/StatusBadge";
import { Checkbox } from "../../ui/Checkbox";
import { Choice } from "../../ui/Choice";
import { NumberInput } from "../../ui/NumberInput";
import { statusOf, withStatus, type Draft } from "./draft";

const STATUSES = {
  "?": "Unknown",
  m: "Marked",
  u: "Unmarked",
  M: "Revealed marked",
  U: "Revealed unmarked",
};
const CASTLINGS = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

export function PieceSettings(props: {
  piece: Piece;
  bottom: Color;
  onChange: (piece: Piece) => void;
}): JSX.Element {
  const { piece, bottom, onChange } = props;
  const hasStatus =
    piece.type !== "king" && (piece.marked !== undefined || piece.odds !== undefined);
  return (
    <div class="stack tight">
      <strong>
        {capital(piece.color)} {piece.type} on {piece.square}
      </strong>
      {piece.facing && (
        <div class="row facings">
          {FACINGS.map((facing) => (
            <button
              aria-label={`Face ${FACING_NAMES[facing]}`}
              aria-pressed={facing === piece.facing}
              onClick={() => onChange({ ...piece, facing })}
            >
              <span style={{ rotate: `${angleOf(facing, { bottom })}deg` }}>↑</span>
            </button>
          ))}
        </div>
      )}
      {hasStatus && (
        <div class="statuses">
          {Object.entries(STATUSES).map(([letter, name]) => (
            <button
              aria-pressed={letter === statusOf(piece)}
              onClick={() => onChange(withStatus(piece, letter))}
            >
              <BadgeIcon status={withStatus(piece, letter)} /> {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Counter(props: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): JSX.Element {
  return (
    <label class="stack tight field">
      <span class="quiet">{props.label}</span>
      <NumberInput value={props.value} onInput={props.onChange} />
    </label>
  );
}

export function StateSettings({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}): JSX.Element {
  const { hasCastling, hasEnPassant, hasFacings } = traitsOf(draft.variant);
  const [whiteTurns, blackTurns] = draft.turnsInARow;
  const toggled = (letter: string): string =>
    Object.keys(CASTLINGS)
      .filter((right) => draft.castling.includes(right) !== (right === letter))
      .join("");
  return (
    <section class="card stack" aria-label="State of play">
      <Choice<Color>
        legend="To move"
        values={COLORS}
        chosen={draft.turn}
        label={capital}
        onChoose={(turn) => onChange({ turn })}
      />
      <div class="pairs">
        {hasCastling &&
          Object.entries(CASTLINGS).map(([letter, name]) => (
            <Checkbox
              checked={draft.castling.includes(letter)}
              onChange={() => onChange({ castling: toggled(letter) })}
            >
              {name}
            </Checkbox>
          ))}
        <Counter
          label="Move number"
          value={draft.moveNumber}
          onChange={(moveNumber) => onChange({ moveNumber })}
        />
        <Counter
          label="Plies without progress"
          value={draft.quietPlies}
          onChange={(quietPlies) => onChange({ quietPlies })}
        />
        {hasFacings && (
          <>
            <Counter
              label="White’s turns in a row"
              value={whiteTurns}
              onChange={(turns) => onChange({ turnsInARow: [turns, blackTurns] })}
            />
            <Counter
              label="Black’s turns in a row"
              value={blackTurns}
              onChange={(turns) => onChange({ turnsInARow: [whiteTurns, turns] })}
            />
          </>
        )}
        {hasEnPassant && (
          <label class="stack tight field">
            <span class="quiet">En passant square</span>
            <input
              maxLength={2}
              value={draft.enPassant}
              onInput={(event) => onChange({ enPassant: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
    </section>
  );
}
