import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Color, Square } from "../api/types";
import { BadgeIcon } from "../board/StatusBadge";
import { IconButton } from "../shared/IconButton";
import { Link } from "../shared/router";
import { useStored } from "../shared/storage";
import { sentence } from "../shared/words";
import { GameLayout } from "./GameLayout";
import type { Table } from "./table";

const MARKS = 8;
const LEAST_PAWNS = 4;

interface Favourite {
  name: string;
  /** As White's, so that it serves either side. */
  squares: Square[];
}

function asSeenBy(color: Color, squares: Square[]): Square[] {
  return color === "white"
    ? squares
    : squares.map((square) => `${square[0]}${9 - Number(square[1])}`);
}

function Favourites(props: {
  me: Color;
  draft: Square[];
  isValid: boolean;
  onPick: (draft: Square[]) => void;
}): JSX.Element {
  const [favourites, setFavourites] = useStored<Favourite[]>("favourites", []);
  const [name, setName] = useState("");
  const without = (unwanted: string): Favourite[] =>
    favourites.filter((favourite) => favourite.name !== unwanted);

  function add(event: Event): void {
    event.preventDefault();
    let number = 1;
    while (favourites.some((favourite) => favourite.name === `Marking ${number}`)) number++;
    const chosen = name.trim() || `Marking ${number}`;
    setFavourites([...without(chosen), { name: chosen, squares: asSeenBy(props.me, props.draft) }]);
    setName("");
  }

  return (
    <section class="card stack" aria-label="Favourites">
      <h2>Favourites</h2>
      {favourites.map((favourite) => (
        <div class="row field-row favourite" key={favourite.name}>
          <button onClick={() => props.onPick(asSeenBy(props.me, favourite.squares))}>
            {favourite.name}
          </button>
          <IconButton
            icon="cross"
            label={`Delete ${favourite.name}`}
            onClick={() => setFavourites(without(favourite.name))}
          />
        </div>
      ))}
      <form class="row field-row" onSubmit={add}>
        <input
          aria-label="Name for this marking"
          placeholder="Name this marking"
          maxLength={30}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button disabled={!props.isValid}>Save</button>
      </form>
    </section>
  );
}

function Count({ met, text }: { met: boolean; text: string }): JSX.Element {
  return <span class={met ? "count met" : "count"}>{met ? `✓ ${text}` : text}</span>;
}

export function MarkingScreen({
  table,
  me,
  message,
}: {
  table: Table;
  me: Color;
  message: string;
}): JSX.Element {
  const { game, token, post, tell } = table;
  const [draft, setDraft] = useState<Square[]>([]);
  const open = game.pieces.filter(({ color, odds }) => color === me && odds !== undefined);
  const pawns = open.filter(({ square, type }) => type === "pawn" && draft.includes(square)).length;
  const isValid = !game.hasQuota || (draft.length === MARKS && pawns >= LEAST_PAWNS);
  const pieces = game.pieces.map((piece) =>
    open.includes(piece)
      ? { ...piece, odds: undefined, marked: draft.includes(piece.square) }
      : piece,
  );

  function toggle(square: Square): void {
    if (!open.some((piece) => piece.square === square)) return;
    setDraft((current) =>
      current.includes(square) ? current.filter((kept) => kept !== square) : [...current, square],
    );
  }

  function fill(kind: "suggested" | "random"): void {
    ask<Record<typeof kind, Square[]>>(`/games/${game.id}/suggestion`, token).then(
      (markings) => setDraft(markings[kind]),
      (error: unknown) => tell(sentence(error)),
    );
  }

  return (
    <GameLayout
      table={table}
      position={{ ...game, pieces }}
      bottom={me}
      controls={{ onPress: toggle }}
    >
      <section class="card stack status">
        <h1>Choose your marks</h1>
        <p>
          Tap the pieces that will be able to capture <BadgeIcon status={{ marked: true }} />. The
          rest can only bluff, and your opponent will not know which is which.
        </p>
        <p role="status" class="row">
          {game.hasQuota ? (
            <>
              <Count met={draft.length === MARKS} text={`${draft.length} of ${MARKS} marked`} />
              <Count met={pawns >= LEAST_PAWNS} text={`${pawns} of ${LEAST_PAWNS}+ pawns`} />
            </>
          ) : (
            <Count met text={`${draft.length} marked; there is no quota`} />
          )}
        </p>
        <div class="row actions">
          <button onClick={() => fill("suggested")}>Suggest</button>
          <button onClick={() => fill("random")}>Random</button>
          <button onClick={() => setDraft([])}>Clear</button>
          <button onClick={() => post("abort")}>Abort</button>
        </div>
        <button
          class="primary big"
          disabled={!isValid}
          onClick={() => post("marks", { squares: draft })}
        >
          Confirm marks
        </button>
        <p role="alert" class="problem">
          {message}
        </p>
        <p class="quiet">
          The king is always marked. A marking is final, and the clocks wait for both.{" "}
          <Link to="/rules/feint">Rules</Link>
        </p>
      </section>
      {game.hasQuota && <Favourites me={me} draft={draft} isValid={isValid} onPick={setDraft} />}
    </GameLayout>
  );
}
