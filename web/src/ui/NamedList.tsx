import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStored, type Key } from "../platform/storage/storage";
import { IconButton } from "./IconButton";

interface Props<Item extends { name: string }> {
  stored: Key<Item[]>;
  /** Of the field for a name. */
  label: string;
  /** For an item that the player does not name, such as "Marking 2". */
  numbered: (number: number) => string;
  /** What Save keeps, if anything can be kept just now. */
  current?: Omit<Item, "name">;
  isSame: (saved: Item) => boolean;
  onPick: (saved: Item) => void;
}

const deletion = (name: string): string => t`Delete ${name}`;

/** Things that the player keeps under names. It is no form, so that it can stand inside one. */
export function NamedList<Item extends { name: string }>(props: Props<Item>): JSX.Element {
  const { numbered, current, isSame, onPick } = props;
  const [items, setItems] = useStored(props.stored);
  const [name, setName] = useState("");
  const without = (unwanted: string): Item[] => items.filter((item) => item.name !== unwanted);
  let number = 1;
  while (items.some((item) => item.name === numbered(number))) number++;

  function add(): void {
    if (!current || (items.some(isSame) && !name.trim())) return;
    const chosen = name.trim() || numbered(number);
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
            label={deletion(item.name)}
            onClick={() => setItems(without(item.name))}
          />
        </div>
      ))}
      <div class="row field-row">
        <input
          aria-label={props.label}
          placeholder={numbered(number)}
          maxLength={30}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="button" disabled={!current} onClick={add}>
          <Trans>Save</Trans>
        </button>
      </div>
    </>
  );
}
