import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../platform/api/types";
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
    if (text.trim() && (await input.type(text))) setText("");
  }
  return (
    <form class="row field-row" onSubmit={submit}>
      <input
        aria-label="Type a move"
        placeholder={`Type a move: ${position.thrones ? "Nc3, b1=ne" : "Nc3, e2e3"}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button>Move</button>
    </form>
  );
}

/** The promotion picker, or the warning before an attempt with an unmarked piece. */
export function MoveQuestion({ input }: { input: MoveInput }): JSX.Element | null {
  const { question, answer, position } = input;
  if (!question) return null;
  const cancel = (): void => answer(undefined);
  if (question.kind === "sacrifice") {
    const name = position.pieces.find(({ square }) => question.move.startsWith(square))?.type;
    return (
      <Dialog title={`This ${name} cannot capture`} onCancel={cancel}>
        <p>
          It is unmarked. If it attempts, you lose it, and the other piece stays and is revealed.
        </p>
        <button class="danger" onClick={() => answer(question.move)}>
          Give up the {name}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Promote to" onCancel={cancel}>
      <div class="row promotions">
        {Object.entries(PROMOTIONS).map(([letter, type]) => {
          const move = question.moves.find((candidate) => candidate[4] === letter);
          return (
            move && (
              <button aria-label={capital(type)} onClick={() => answer(move)}>
                <PieceIcon color={position.turn} type={type} />
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
