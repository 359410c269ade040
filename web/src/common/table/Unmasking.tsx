import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { ask } from "../../platform/api/client";
import type { Bluff, Color, Piece, Position } from "../../platform/api/types";
import { shownSan } from "../../platform/messages/notation";
import { colorName, pieceName } from "../../platform/names";
import { useRequest } from "../../platform/useRequest";
import { markText, other } from "../../platform/words";
import { PieceIcon } from "../../ui/board/PieceArt";
import { BadgeIcon } from "../../ui/board/StatusBadge";
import { youAt, type Table } from "./table";

/** A side's pieces as they stood at the start, from its owner's chair. */
function Marking({
  color,
  start,
  title,
}: {
  color: Color;
  start: Position;
  title: string;
}): JSX.Element {
  const order = (piece: Piece): string => `${piece.type === "pawn" ? 0 : 1}${piece.square}`;
  const army = start.pieces
    .filter((piece) => piece.color === color)
    .sort((a, b) => order(a).localeCompare(order(b)));
  return (
    <div>
      <h3>{title}</h3>
      <ul class="marking" aria-label={title}>
        {army.map(({ square, type, marked = false }) => {
          const name = `${square} ${pieceName(type)}, ${markText(marked)}`;
          return (
            <li key={square} class={marked ? "marked" : "unmarked"} aria-label={name} title={name}>
              <PieceIcon color={color} type={type} />
              {marked && <BadgeIcon status={{ marked }} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function bluffText({ color, square: from, targetSquare: to, ...bluff }: Bluff): string {
  const [piece, target] = [pieceName(bluff.piece), pieceName(bluff.target)];
  const [side, move] = [colorName(other(color)), bluff.mate && shownSan(bluff.mate)];
  const threat = move
    ? t`A bluff: the unmarked ${piece} on ${from} threatens mate with ${move}.`
    : t`A bluff: the unmarked ${piece} on ${from} attacks the ${target} on ${to}.`;
  const answer = t`${side} believed it.`;
  return `${threat} ${answer}`;
}

/** The end of a Feint game: both whole markings, and the bluffs that worked. */
export function Unmasking({
  table,
  goTo,
}: {
  table: Table;
  goTo: (ply: number) => void;
}): JSX.Element {
  const { keeper } = table;
  const { id } = table.game;
  const you = youAt(table);
  const start = useRequest(
    id,
    () => keeper?.positionAt(0) ?? ask<Position>(`/games/${id}/positions/0`),
  );
  const found = useRequest(keeper ? undefined : id, () =>
    ask<{ bluffs: Bluff[] }>(`/games/${id}/bluffs`),
  );
  const first = you ? other(you) : "white";
  function titleOf(color: Color): string {
    const side = colorName(color);
    return you ? (color === you ? t`Your marking` : t`Their marking`) : t`${side}’s marking`;
  }
  const bluffs = found.answer?.bluffs;

  function show(ply: number): void {
    goTo(ply);
    window.scrollTo(0, 0);
  }

  return (
    <>
      <section class="card stack" aria-label={t`The markings`}>
        {[first, other(first)].map(
          (color) =>
            start.answer && (
              <Marking key={color} color={color} start={start.answer} title={titleOf(color)} />
            ),
        )}
        {!start.answer && <p class="quiet">{start.problem || t`Fetching the markings…`}</p>}
        {keeper && (
          <p class="quiet">
            <Trans>Both match the hashes sent before the game, and keep the quota.</Trans>
          </p>
        )}
      </section>
      {!keeper && (
        <section class="card stack tight bluffs" aria-label={t`Bluffs that worked`}>
          <h3>{t`Bluffs that worked`}</h3>
          {bluffs?.map((bluff) => (
            <button onClick={() => show(bluff.ply)}>
              <PieceIcon color={bluff.color} type={bluff.piece} />
              <span>{bluffText(bluff)}</span>
            </button>
          ))}
          {!bluffs?.length && (
            <p class="quiet">
              {bluffs ? t`Nobody gave way to an unmarked piece.` : found.problem || t`Looking…`}
            </p>
          )}
        </section>
      )}
    </>
  );
}
