import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Facing, Piece } from "../../platform/api/types";
import { coloredPieceName, colorName, FACING_NAMES } from "../../platform/names";
import { capital, COLORS } from "../../platform/words";
import { angleOf, FACINGS } from "../../ui/board/geometry";
import { BadgeIcon } from "../../ui/board/StatusBadge";
import { Checkbox } from "../../ui/Checkbox";
import { Choice } from "../../ui/Choice";
import { NumberInput } from "../../ui/NumberInput";
import { statusOf, withStatus, type Draft } from "./draft";

const STATUSES = {
  "?": t`Unknown`,
  m: t`Marked`,
  u: t`Unmarked`,
  M: t`Revealed marked`,
  U: t`Revealed unmarked`,
};
const CASTLINGS = { K: t`White O-O`, Q: t`White O-O-O`, k: t`Black O-O`, q: t`Black O-O-O` };

function whereText({ color, type, square }: Piece): string {
  const piece = coloredPieceName(color, type);
  return capital(t`${piece} on ${square}`);
}

function turnText(facing: Facing): string {
  const direction = FACING_NAMES[facing];
  return t`Face ${direction}`;
}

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
      <strong>{whereText(piece)}</strong>
      {piece.facing && (
        <div class="row facings">
          {FACINGS.map((facing) => (
            <button
              aria-label={turnText(facing)}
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
    <section class="card stack" aria-label={t`State of play`}>
      <Choice<Color>
        legend={t`To move`}
        values={COLORS}
        chosen={draft.turn}
        label={colorName}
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
          label={t`Move number`}
          value={draft.moveNumber}
          onChange={(moveNumber) => onChange({ moveNumber })}
        />
        <Counter
          label={t`Plies without progress`}
          value={draft.quietPlies}
          onChange={(quietPlies) => onChange({ quietPlies })}
        />
        {hasFacings && (
          <>
            <Counter
              label={t`White’s turns in a row`}
              value={whiteTurns}
              onChange={(turns) => onChange({ turnsInARow: [turns, blackTurns] })}
            />
            <Counter
              label={t`Black’s turns in a row`}
              value={blackTurns}
              onChange={(turns) => onChange({ turnsInARow: [whiteTurns, turns] })}
            />
          </>
        )}
        {hasEnPassant && (
          <label class="stack tight field">
            <span class="quiet">{t`En passant square`}</span>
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
