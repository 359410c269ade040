import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { importPgnOrFen, type Imported } from "../../../common/studies/importing";
import type { Variant } from "../../../platform/api/types";
import { navigate, pageIn } from "../../../platform/router";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Select";
import { variantTitle } from "../../../variants/wording";
import { useDialogAction } from "./useDialogAction";

const ENCODINGS: [string, string][] = [
  ["", t`Unicode or Western`],
  ["windows-1250", t`Central European (Windows-1250)`],
  ["windows-1251", t`Cyrillic (Windows-1251)`],
  ["windows-1253", t`Greek (Windows-1253)`],
  ["windows-1254", t`Turkish (Windows-1254)`],
  ["windows-1257", t`Baltic (Windows-1257)`],
];

/** The page of a link that Share gave, in any copy of the app. */
function linkedPosition(text: string): string | undefined {
  try {
    const { pathname, hash } = pageIn(text.trim());
    return pathname === "/analysis" && hash.includes("variant=") ? pathname + hash : undefined;
  } catch {
    return undefined;
  }
}

interface Props {
  variant: Variant;
  onImported: (imported: Imported) => void;
  onClose: () => void;
}

export function ImportDialog({ variant, onImported, onClose }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [encoding, setEncoding] = useState("");
  const { run, isBusy, problem } = useDialogAction();
  const title = variantTitle(variant);
  const take = (contents: Blob, from?: string): void =>
    run(() => importPgnOrFen(contents, variant, from), onImported);
  function takeText(): void {
    const page = linkedPosition(text);
    if (page) navigate(page);
    else take(new Blob([text]));
  }
  function takeFile(input: HTMLInputElement): void {
    if (input.files?.[0]) take(input.files[0], encoding);
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  }
  return (
    <Dialog title={t`Import`} cancelLabel={t`Close`} onCancel={onClose}>
      <textarea
        rows={7}
        aria-label={t`PGN or FEN`}
        placeholder={t`Paste a PGN, a FEN, a link, or moves of ${title}`}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p role="alert" class="problem">
        {problem}
      </p>
      <button class="primary" disabled={isBusy || !text.trim()} onClick={takeText}>
        <Trans>Add to the board</Trans>
      </button>
      <label class="stack tight">
        <span class="quiet">{t`Or choose a file`}</span>
        <input type="file" onChange={(event) => takeFile(event.currentTarget)} />
      </label>
      <Select
        label={t`The file’s alphabet`}
        options={ENCODINGS}
        chosen={encoding}
        onChoose={setEncoding}
      />
    </Dialog>
  );
}
