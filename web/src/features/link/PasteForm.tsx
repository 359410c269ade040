import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkIn } from "../../common/links/store";
import type { Transcript } from "../../common/links/transcript";
import { sentence } from "../../platform/words";
import { Problem } from "../../ui/Problem";

interface Props {
  /** The seat that awaits the link, if one does. */
  id?: string;
  onLink: (link: Transcript) => unknown;
}

/** What is pasted is opened at once. Whatever `onLink` throws is shown. */
export function PasteForm({ id, onLink }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  async function open(pasted: string): Promise<void> {
    setProblem("");
    try {
      await onLink(linkIn(pasted, id));
    } catch (error) {
      setProblem(sentence(error));
    }
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted) return;
    // It takes the place of a link that was refused.
    event.preventDefault();
    setText(pasted);
    void open(pasted);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    void open(text);
  }

  return (
    <form class="stack paste-link" onSubmit={onSubmit}>
      <textarea
        aria-label="Link or message"
        placeholder="Paste the link, or the whole message"
        rows={2}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onPaste={onPaste}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem text={problem} />
      <button class="primary">Open</button>
    </form>
  );
}
