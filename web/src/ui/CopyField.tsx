import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState({ text: "", verb: "" });
  const setVerb = (verb: string): void => setDone({ text, verb });
  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setVerb(t`Copied`);
    } catch {
      // There is no clipboard API over plain HTTP.
      setVerb(document.execCommand("copy") ? t`Copied` : t`Selected`);
    }
  }
  return (
    <div class="row field-row">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button class="primary" onClick={copy}>
        {done.verb && done.text === text ? done.verb : t`Copy`}
      </button>
    </div>
  );
}
