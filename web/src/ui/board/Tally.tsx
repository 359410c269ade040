import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { quotaOf } from "../../platform/api/traits";
import type { Color, LostPiece, Position } from "../../platform/api/types";
import { listText } from "../../platform/messages/intl";
import { colorName, markedPieceName, pieceName } from "../../platform/names";
import { other } from "../../platform/words";
import { PieceIcon } from "./PieceArt";
import { BadgeIcon } from "./StatusBadge";

interface SideProps {
  position: Position;
  color: Color;
}

const lostBy = ({ position, color }: SideProps): LostPiece[] =>
  position.lost?.filter((piece) => piece.color === color) ?? [];

const armyOf = ({ position, color }: SideProps): Position["pieces"] =>
  position.pieces.filter((piece) => piece.color === color && piece.type !== "king");

/** A side's lost pieces in the order of their loss, each with its status in Feint Chess. */
export function LostPieces(side: SideProps): JSX.Element | null {
  const lost = lostBy(side);
  if (lost.length === 0) return null;
  const names = lost.map(({ type, marked }) =>
    marked === undefined ? pieceName(type) : markedPieceName(marked, type),
  );
  const [player, pieces] = [colorName(side.color), listText(names)];
  const label = t`${player} has lost: ${pieces}`;
  return (
    <span class="lost" role="img" aria-label={label} title={label}>
      {lost.map(({ id, color, type, marked }) => (
        <span key={id}>
          <PieceIcon color={color} type={type} />
          {marked !== undefined && <BadgeIcon status={{ marked, revealed: true }} />}
        </span>
      ))}
    </span>
  );
}

/** A few words beside a player's name: their lead in material, or in Feint Chess their marks. */
export function Standing(side: SideProps): JSX.Element | null {
  const { position, color } = side;
  const quota = quotaOf(position);
  const known = position.accounted?.[color];
  if (known) {
    const army = armyOf(side);
    if (army.every(({ marked }) => marked !== undefined)) {
      const left = army.filter(({ marked }) => marked).length;
      return (
        <span class="standing">{plural(left, { one: "# mark left", other: "# marks left" })}</span>
      );
    }
    const [found, marks] = [known.marked, quota?.marks];
    return (
      <span class="standing">
        {marks
          ? t`${found} of ${marks} marks found`
          : plural(found, { one: "# mark found", other: "# marks found" })}
      </span>
    );
  }
  const lead = position.material ? position.material[color] - position.material[other(color)] : 0;
  return lead > 0 ? (
    <span
      class="standing"
      title={plural(lead, { one: "# pawn ahead in material", other: "# pawns ahead in material" })}
    >
      +{lead}
    </span>
  ) : null;
}

function Meter(props: { name: string; count: number; of?: number; orMore?: boolean }): JSX.Element {
  const { name, count, of, orMore } = props;
  const total = `${of}${orMore ? "+" : ""}`;
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <span class="pips" aria-hidden="true">
          {Array.from({ length: Math.max(count, of ?? 0) }, (_, index) => (
            <i class={index < count ? "full" : ""} />
          ))}
        </span>
        {of === undefined ? count : t`${count} of ${total}`}
      </dd>
    </div>
  );
}

function SideCount(side: SideProps & { isMine: boolean }): JSX.Element | null {
  const { position, color, isMine } = side;
  const quota = quotaOf(position);
  const [army, lost] = [armyOf(side), lostBy(side)];
  // Players know all of their own marks. What matters to them is what the opponent has seen.
  const known = (isMine ? position.shown : position.accounted)?.[color];
  if (!known) return null;
  const player = colorName(color);
  return (
    <div role="group" aria-label={t`${player}’s count`}>
      <h3>{isMine ? t`What you have shown` : t`Known of ${player}`}</h3>
      <dl>
        <Meter name={t`Marked`} count={known.marked} of={quota?.marks} />
        <Meter name={t`Marked pawns`} count={known.markedPawns} of={quota?.pawns} orMore />
        <Meter
          name={t`Unmarked`}
          count={known.unmarked}
          of={quota ? army.length + lost.length - quota.marks : undefined}
        />
      </dl>
    </div>
  );
}

/** Feint Chess's count: how much of each side's marking is accounted for. `me` is the viewer's side. */
export function CountCard({
  position,
  me,
}: {
  position: Position;
  me?: Color;
}): JSX.Element | null {
  if (!position.accounted) return null;
  const first = me ? other(me) : "white";
  return (
    <section class="card stack tally" aria-label={t`The count`}>
      {[first, other(first)].map((color) => (
        <SideCount key={color} position={position} color={color} isMine={color === me} />
      ))}
    </section>
  );
}
