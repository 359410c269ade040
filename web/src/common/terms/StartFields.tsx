import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { ask } from "../../platform/api/client";
import { diagramPath } from "../../platform/api/diagramPath";
import { traitsOf } from "../../platform/api/traits";
import type { Facing, Piece, Position, Square, Variant } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";
import { Board } from "../../ui/board/Board";
import { FACINGS } from "../../ui/board/geometry";
import { Checkbox } from "../../ui/Checkbox";
import { Choice } from "../../ui/Choice";
import { NamedList } from "../../ui/NamedList";
import { fenWith, withFacings, type FacingChoice, type Facings } from "./start";

const KINDS = { usual: t`Usual`, shuffled: t`Shuffled`, chosen: t`Chosen` };
const NOTES = {
  usual: undefined,
  shuffled: t`White’s are drawn at random, and Black’s mirror them.`,
  chosen: t`Tap a piece to turn it.`,
};

const turned = (facing: Facing, eighths: number): Facing =>
  FACINGS[(FACINGS.indexOf(facing) + eighths + FACINGS.length) % FACINGS.length] ?? facing;
const mirrored = (facing: Facing): Facing => turned("s", -FACINGS.indexOf(facing));

/** The same file, at the other end. */
function twinOf(square: Square, { size }: Position): Square {
  return `${square[0]}${size + 1 - Number(square[1])}`;
}

/** The least that it can turn, in eighths of a circle. */
function stepOf({ facing = "n", turns = {} }: Piece): number {
  return [1, 2, 3, 4].find((eighths) => turned(facing, eighths) in turns) ?? 0;
}

function mirroring(usual: Position, facings: Facings): Facings {
  const pairs = withFacings(usual, facings).pieces.flatMap(({ square, color, facing }) =>
    color === "white" && facing
      ? [
          [square, facing],
          [twinOf(square, usual), mirrored(facing)],
        ]
      : [],
  );
  return Object.fromEntries(pairs) as Facings;
}

function FacingPicker({ usual }: { usual: Position }): JSX.Element {
  const [choice, setChoice] = useStored(keys.facings);
  const { facings = {}, isFree = false } = choice;
  const { variant } = usual;
  // The backend says what each piece attacks. Until it has, they show only their facings.
  const known = useRequest(JSON.stringify(facings), async () =>
    ask<Position>(diagramPath(variant, await fenWith(variant, facings))),
  );
  const position = (known.isCurrent && known.answer) || withFacings(usual, facings);

  function turn(square: Square): void {
    const piece = usual.pieces.find((it) => it.square === square);
    if (!piece?.facing) return;
    const facing = turned(facings[square] ?? piece.facing, stepOf(piece));
    const twin = isFree ? {} : { [twinOf(square, usual)]: mirrored(facing) };
    setChoice({ ...choice, facings: { ...facings, [square]: facing, ...twin } });
  }
  function take(taken: Facings): void {
    const asShown = (some: Facings): string => JSON.stringify(withFacings(usual, some).pieces);
    setChoice({
      ...choice,
      facings: taken,
      isFree: asShown(taken) !== asShown(mirroring(usual, taken)),
    });
  }
  return (
    <>
      <div class="facing-picker">
        <Board position={{ ...position, turnsLeft: undefined }} bottom="white" onPress={turn} />
      </div>
      <div class="row stakes">
        <Checkbox
          checked={!isFree}
          onChange={(mirrors) =>
            mirrors ? take(mirroring(usual, facings)) : setChoice({ ...choice, isFree: true })
          }
        >
          <Trans>Black mirrors White</Trans>
        </Checkbox>
        <button type="button" onClick={() => take({})}>
          <Trans>Reset</Trans>
        </button>
      </div>
      <NamedList
        stored={keys.namedFacings}
        label={t`Name for this start`}
        numbered={(number) => t`Start ${number}`}
        current={{ facings }}
        isSame={(saved) => JSON.stringify(saved.facings) === JSON.stringify(facings)}
        onPick={(saved) => take(saved.facings)}
      />
    </>
  );
}

/** The choice of facings, for a game that has them. `startOf` reads it. */
export function FacingFields({ variant }: { variant: Variant }): JSX.Element | null {
  const [choice, setChoice] = useStored(keys.facings);
  const { kind = "usual" } = choice;
  const { hasFacings } = traitsOf(variant);
  const path = hasFacings && kind === "chosen" ? diagramPath(variant) : undefined;
  const usual = useRequest(path, () => ask<Position>(diagramPath(variant)));
  if (!hasFacings) return null;
  return (
    <>
      <Choice<NonNullable<FacingChoice["kind"]>>
        legend={t`Facings`}
        values={["usual", "shuffled", "chosen"]}
        chosen={kind}
        label={(each) => KINDS[each]}
        note={NOTES[kind]}
        onChoose={(chosen) => setChoice({ ...choice, kind: chosen })}
      />
      {usual.isCurrent && usual.answer && <FacingPicker usual={usual.answer} />}
    </>
  );
}

export function FenField({
  fen,
  onInput,
}: {
  fen: string;
  onInput: (fen: string) => void;
}): JSX.Element {
  return (
    <label class="stack tight">
      {t`Starting FEN`}
      <input
        spellcheck={false}
        autocapitalize="off"
        value={fen}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
