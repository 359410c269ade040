import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { pgnOf } from "../../../common/studies/exporting";
import { analysisPath, diagramOf } from "../../../platform/api/links";
import type { Explored, Place } from "../../../platform/api/study";
import { traitsOf } from "../../../platform/api/traits";
import { saveAs } from "../../../platform/download";
import { usePublicAddress } from "../../../platform/usePublicAddress";
import { CopyField } from "../../../ui/CopyField";
import { Dialog } from "../../../ui/Dialog";
import type { Session } from "../useSession";
import { EmbedDialog } from "./EmbedDialog";
import { GifButton } from "./GifButton";
import { useDialogAction } from "./useDialogAction";

interface Props {
  session: Session;
  place: Place;
  position: Explored;
  onClose: () => void;
}

export function ShareDialog({ session, place, position, onClose }: Props): JSX.Element {
  const { game, viewer, bottom } = session;
  const [pgn, setPgn] = useState("");
  const [isEmbedding, setEmbedding] = useState(false);
  const { run, problem } = useDialogAction();
  const link = usePublicAddress(analysisPath({ ...place, fen: position.startFen }));
  const record = (): Promise<Blob> => pgnOf([game], viewer);
  const download = (file: () => Promise<Blob>, extension: string): void =>
    run(file, (contents) => saveAs(contents, `${place.variant}.${extension}`));
  if (isEmbedding) return <EmbedDialog {...{ session, place, position, onClose }} />;
  return (
    <Dialog title={t`Share`} cancelLabel={t`Close`} onCancel={onClose}>
      {traitsOf(place.variant).hasMarks && (
        <p class="notice">
          {place.keepSecrets
            ? t`All of these hold only the marks and lines that this view shows, and comments as you wrote them. For the rest, and any review, choose the full view.`
            : t`All of these hold every mark that you have. To keep a side’s secret, choose another view.`}
        </p>
      )}
      <div class="stack tight">
        <span class="quiet">
          {link?.startsWith("http") === false
            ? t`Link to this position, to paste into Import`
            : t`Link to this position`}
        </span>
        {/* The blank keeps the buttons from moving when the link comes. */}
        {link ? <CopyField label={t`Link`} text={link} /> : <input disabled aria-hidden="true" />}
      </div>
      <div class="stack tight">
        <span class="quiet">FEN</span>
        <CopyField label="FEN" text={position.fen} />
      </div>
      <div class="row actions">
        <button data-once onClick={() => download(record, "pgn")}>
          {t`Download PGN`}
        </button>
        <button
          onClick={() => run(async () => (await record()).text(), setPgn)}
        >{t`Show PGN`}</button>
        <button data-once onClick={() => download(() => diagramOf(place, bottom), "svg")}>
          {t`Download diagram`}
        </button>
        <GifButton session={session} download={(file) => download(file, "gif")} />
        <button onClick={() => setEmbedding(true)}>
          {t({ message: "Embed", context: "action" })}
        </button>
      </div>
      {pgn && (
        <textarea
          rows={6}
          readOnly
          aria-label="PGN"
          value={pgn}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <p role="alert" class="problem">
        {problem}
      </p>
    </Dialog>
  );
}
