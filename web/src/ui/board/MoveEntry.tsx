import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../platform/api/types";
import { englishSan, shownSan } from "../../platform/messages/notation";
import { pieceName } from "../../platform/names";
import { capital } from "../../platform/words";
import { Dialog } from "../Dialog";
import { PROMOTIONS } from "./moveInWords";
import { PieceIcon } from "./PieceArt";
import type { MoveInput } from "./useMoveInput";

export function TypedMove({
  input,
  position,
}: {
  input: MoveInput;
  position: Position;
}): JSX.Element {
  const [text, setText] = useState("");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await input.type(englishSan(text)))) setText("");
  }
  const [san, coordinates] = [shownSan("Nc3"), position.thrones ? "b1=ne" : "e2e3"];
  return (
    <form class="row field-row" onSubmit={submit}>
      <input
        aria-label={t`Type a move`}
        placeholder={t`Type ${san} or ${coordinates}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button>{t({ message: "Move", context: "action" })}</button>
    </form>
  );
}

/** The promotion picker, or the warning before an attempt with an unmarked piece. */
export function MoveQuestion({ input }: { input: MoveInput }): JSX.Element | null {
  const { question, answer, position } = input;
  if (!question) return null;
  const cancel = (): void => answer(undefined);
  if (question.kind === "sacrifice") {
    const mover = position.pieces.find(({ square }) => question.move.startsWith(square));
    const piece = mover && pieceName(mover.type);
    return (
      <Dialog title={t`This ${piece} cannot capture`} onCancel={cancel}>
        <p>
          {t`It is unmarked. If it attempts, you lose it, and the other piece stays and is revealed.`}
        </p>
        <button class="danger" onClick={() => answer(question.move)}>
          {t`Give up the ${piece}`}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Promote to`} onCancel={cancel}>
      <div class="row promotions">
        {Object.entries(PROMOTIONS).map(([letter, type]) => {
          const move = question.moves.find((candidate) => candidate[4] === letter);
          return (
            move && (
              <button aria-label={capital(pieceName(type))} onClick={() => answer(move)}>
                <PieceIcon color={position.turn} type={type} />
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
