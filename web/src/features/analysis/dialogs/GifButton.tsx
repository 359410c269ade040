import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { percentText } from "../../../platform/messages/intl";
import { shownGameOf } from "../shownGame";
import type { Session } from "../useSession";

/** `download` runs the work, and saves what it gives. Closing the dialog stops it. */
export function GifButton(props: {
  session: Session;
  download: (file: () => Promise<Blob>) => void;
}): JSX.Element {
  const [done, setDone] = useState<number>();
  const [leaving] = useState(() => new AbortController());
  useEffect(() => () => leaving.abort(), [leaving]);
  async function film(): Promise<Blob> {
    setDone(0);
    try {
      const { gifOf } = await import("../gif/gifOf").catch(() => {
        throw new Error(
          t`this needs a part of Toothless that could not be loaded: reload the page`,
        );
      });
      return await gifOf(await shownGameOf(props.session), leaving.signal, setDone);
    } finally {
      setDone(undefined);
    }
  }
  return (
    <button data-once aria-busy={done !== undefined} onClick={() => done ?? props.download(film)}>
      {done === undefined ? t`Download GIF` : percentText(done)}
    </button>
  );
}
