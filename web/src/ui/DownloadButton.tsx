import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { askForFile } from "../platform/api/client";
import { saveAs } from "../platform/download";
import { useRequest } from "../platform/useRequest";
import { ActionButton } from "./ActionButton";

interface Props {
  path: string;
  token?: string;
  fileName: string;
  label?: string;
  children: ComponentChildren;
}

export function DownloadButton({ path, token, fileName, label, children }: Props): JSX.Element {
  const [askedAt, setAskedAt] = useState<number>();
  const { problem } = useRequest(askedAt?.toString(), async () =>
    saveAs(await askForFile(path, undefined, token), fileName),
  );
  return (
    <>
      <ActionButton aria-label={label} action={() => setAskedAt(performance.now())}>
        {children}
      </ActionButton>
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
    </>
  );
}
