import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showBoardSet, systemsBoardSet } from "../platform/appearance";
import { LANGUAGE, LANGUAGES } from "../platform/messages/language";
import { keys } from "../platform/storage/keys";
import { useStored } from "../platform/storage/storage";
import { capital } from "../platform/words";
import { BoardSetChoice } from "../ui/board/BoardSetChoice";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Problem } from "../ui/Problem";

/** In that language, for a player who reads no other. */
function OwnName({ language }: { language: string }): JSX.Element {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return <bdi lang={language}>{capital(name)}</bdi>;
}

function LanguageChoice(): JSX.Element {
  const [problem, setProblem] = useState("");
  function choose(language: string): void {
    keys.language.set(language);
    // Each language is a script of its own.
    if (keys.language.isSafe()) location.reload();
    else setProblem(t`This browser refuses to store that. Change the browser’s own language.`);
  }
  const catalogue = `web/src/locales/${LANGUAGE}.po`;
  return (
    <>
      <Choice
        legend={t`Language`}
        values={LANGUAGES}
        chosen={LANGUAGE}
        label={(language) => <OwnName language={language} />}
        onChoose={choose}
      />
      {LANGUAGE !== "en" && (
        <p class="quiet">
          <Trans comment="Say who made this translation.">
            A language model made this translation. To correct it, edit <code>{catalogue}</code> in
            the source of Toothless, or tell whoever runs this site.
          </Trans>
        </p>
      )}
      {problem && <Problem text={problem} />}
    </>
  );
}

export function Settings(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [boardSet = systemsBoardSet(), setBoardSet] = useStored(keys.boardSet);
  useLayoutEffect(() => showBoardSet(boardSet), [boardSet]);
  return (
    <>
      <IconButton icon="globe" label={t`Language and board`} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog
          title={t`Language and board`}
          cancelLabel={t`Close`}
          onCancel={() => setOpen(false)}
        >
          <LanguageChoice />
          <BoardSetChoice chosen={boardSet} onChoose={setBoardSet} />
        </Dialog>
      )}
    </>
  );
}
