import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStored, type Key } from "../platform/storage/storage";
import { capital } from "../platform/words";
import { IconButton } from "./IconButton";

interface Props<Item extends { name: string }> {
  stored: Key<Item[]>;
  /** Such as "marking". */
  noun: string;
  /** What Save keeps, if anything can be kept just now. */
  current?: Omit<Item, "name">;
  isSame: (saved: Item) => boolean;
  onPick: (saved: Item) => void;
}

/** Things that the player keeps under names. It is no form, so that it can stand inside one. */
export function NamedList<Item extends { name: string }>(props: Props<Item>): JSX.Element {
  const { noun, current, isSame, onPick } = props;
  const [items, setItems] = useStored(props.stored);
  const [name, setName] = useState("");
  const without = (unwanted: string): Item[] => items.filter((item) => item.name !== unwanted);

  function add(): void {
    if (!current || (items.some(isSame) && !name.trim())) return;
    let number = 1;
    while (items.some((item) => item.name === `${capital(noun)} ${number}`)) number++;
    const chosen = name.trim() || `${capital(noun)} ${number}`;
    setItems([...without(chosen), { name: chosen, ...current } as Item]);
    setName("");
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add();
  }
  return (
    <>
      {items.map((item) => (
        <div class="row field-row favourite" key={item.name}>
          <button type="button" onClick={() => onPick(item)}>
            {item.name}
          </button>
          <IconButton
            icon="cross"
            label={`Delete ${item.name}`}
            onClick={() => setItems(without(item.name))}
          />
        </div>
      ))}
      <div class="row field-row">
        <input
          aria-label={`Name for this ${noun}`}
          placeholder={`Name this ${noun}`}
          maxLength={30}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="button" disabled={!current} onClick={add}>
          Save
        </button>
      </div>
    </>
  );
}
