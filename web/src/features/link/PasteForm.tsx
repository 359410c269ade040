import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sentence } from "../../platform/words";
import { Problem } from "../../ui/Problem";

/** What is pasted is opened at once. Whatever `onText` throws is shown. */
export function PasteForm({ onText }: { onText: (text: string) => unknown }): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");

  async function open(pasted: string): Promise<void> {
    setProblem("");
    try {
      await onText(pasted);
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
        aria-label={t`Link or message`}
        placeholder={t`Paste the link, or the whole message`}
        rows={2}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onPaste={onPaste}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem text={problem} />
      <button class="primary">{t({ message: "Open", context: "action" })}</button>
    </form>
  );
}
