import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showBoardSet, systemsBoardSet } from "../platform/appearance";
import { keys } from "../platform/storage/keys";
import { useStored } from "../platform/storage/storage";
import { BoardSetChoice } from "../ui/board/BoardSetChoice";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";

/** It also gives every board on the page the chosen colours. */
export function BoardSetButton(): JSX.Element {
  const [set = systemsBoardSet(), choose] = useStored(keys.boardSet);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => showBoardSet(set), [set]);
  return (
    <>
      <IconButton icon="board" label={t`Board colours`} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t`Board colours`} cancelLabel={t`Close`} onCancel={() => setOpen(false)}>
          <BoardSetChoice chosen={set} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
