import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, Square } from "../api/types";
import { IconButton } from "../shared/IconButton";
import { keys } from "../shared/keys";
import { useStored } from "../shared/storage";

function asSeenBy(color: Color, squares: Square[]): Square[] {
  return color === "white"
    ? squares
    : squares.map((square) => `${square[0]}${9 - Number(square[1])}`);
}

export function Favourites(props: {
  me: Color;
  draft: Square[];
  isValid: boolean;
  onPick: (draft: Square[]) => void;
}): JSX.Element {
  const [favourites, setFavourites] = useStored(keys.favourites);
  const [name, setName] = useState("");
  const without = (unwanted: string): typeof favourites =>
    favourites.filter((favourite) => favourite.name !== unwanted);

  function add(event: Event): void {
    event.preventDefault();
    const squares = asSeenBy(props.me, props.draft);
    const isSaved = favourites.some(
      (saved) => String([...saved.squares].sort()) === String([...squares].sort()),
    );
    if (isSaved && !name.trim()) return;
    let number = 1;
    while (favourites.some((favourite) => favourite.name === `Marking ${number}`)) number++;
    const chosen = name.trim() || `Marking ${number}`;
    setFavourites([...without(chosen), { name: chosen, squares }]);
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
