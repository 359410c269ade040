import type { JSX } from "preact";
import { ask } from "../../platform/api/client";
import type { Bluff, Color, Piece, Position } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";
import { capital, markText, other } from "../../platform/words";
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
          const name = `${square} ${type}, ${markText(marked)}`;
          return (
            <li key={square} class={markText(marked)} aria-label={name} title={name}>
              <PieceIcon color={color} type={type} />
              {marked && <BadgeIcon status={{ marked }} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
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
  const whose = (color: Color): string =>
    you ? (color === you ? "Your" : "Their") : `${capital(color)}'s`;
  const bluffs = found.answer?.bluffs;

  function show(ply: number): void {
    goTo(ply);
    window.scrollTo(0, 0);
  }

  return (
    <>
      <section class="card stack" aria-label="The markings">
        {[first, other(first)].map(
          (color) =>
            start.answer && (
              <Marking
                key={color}
                color={color}
                start={start.answer}
                title={`${whose(color)} marking`}
              />
            ),
        )}
        {!start.answer && <p class="quiet">{start.problem || "Fetching the markings…"}</p>}
        {keeper && (
          <p class="quiet">Both match the hashes sent before the game, and keep the quota.</p>
        )}
      </section>
      {!keeper && (
        <section class="card stack tight bluffs" aria-label="Bluffs that worked">
          <h3>Bluffs that worked</h3>
          {bluffs?.map(({ ply, color, piece, text }) => (
            <button onClick={() => show(ply)}>
              <PieceIcon color={color} type={piece} />
              <span>{text}</span>
            </button>
          ))}
          {!bluffs?.length && (
            <p class="quiet">
              {bluffs ? "Nobody gave way to an unmarked piece." : found.problem || "Looking…"}
            </p>
          )}
        </section>
      )}
    </>
  );
}
