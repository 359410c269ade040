import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkedRelays } from "../../platform/relays/addresses";
import { keys } from "../../platform/storage/keys";
import { sentence } from "../../platform/words";
import { Problem } from "../../ui/Problem";

/** It stands wherever a player chooses to use relays. */
export const WHAT_A_RELAY_SEES = t`Moves go through public Nostr relays, which see your IP address and when and how much you send, but no move, mark or message.`;

/** The player's own list. A faulty one is not kept, and keeps the form around it from being sent. */
export function OwnRelays(): JSX.Element {
  const [text, setText] = useState(() => keys.relays.get().join("\n"));
  const [problem, setProblem] = useState("");

  function keep(field: HTMLTextAreaElement): void {
    try {
      keys.relays.set(checkedRelays(field.value.split(/[\s,]+/).filter(Boolean)));
      field.setCustomValidity("");
    } catch (error) {
      field.setCustomValidity(sentence(error));
    }
    setProblem(field.validationMessage);
  }

  return (
    <>
      <label class="stack tight">
        {t`Your own relays, one to a line`}
        <textarea
          rows={2}
          placeholder="wss://"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onChange={({ currentTarget }) => keep(currentTarget)}
        />
      </label>
      <Problem text={problem} />
    </>
  );
}
