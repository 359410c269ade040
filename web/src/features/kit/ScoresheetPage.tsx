import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FenField } from "../../common/terms/StartFields";
import { openForReview } from "../../common/studies/opening";
import { gameOf } from "../../common/studies/savedGame";
import { moveNumber } from "../../common/studies/tree";
import type { Tree } from "../../platform/api/study";
import { resultsOf, traitsOf, variantIds } from "../../platform/api/traits";
import type { Result, Variant } from "../../platform/api/types";
import { shownSan } from "../../platform/messages/notation";
import { useRepeatShield } from "../../platform/repeats";
import { Link, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";
import { useRetried } from "../../platform/useRetried";
import { COLORS, resultText } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Diagram } from "../../ui/board/Diagram";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { Army } from "../../variants/paper/Army";
import { HEADINGS, notationHint } from "../../variants/paper/Scoresheet";
import { useArmies } from "../../variants/paper/useArmies";
import { VariantTabs } from "../../variants/VariantTabs";
import { transcribe, type Draft, type Transcription } from "./transcription";

const BLANK: Draft = {
  heading: {},
  marks: { white: [], black: [] },
  moves: "",
  fen: "",
  result: "*",
};
/** A move that is half typed is not yet a mistake. */
const PAUSE_MS = 500;
const LONGEST_TEXT = 20_000;

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** The same sheet is the same game, so opening it twice keeps its notes and review. */
function openReview(tree: Tree): Promise<void> {
  const game = gameOf(
    tree,
    // eslint-disable-next-line toothless/bare-strings -- a stored key
    `scoresheet ${JSON.stringify([tree.fen, tree.tags, tree.result, tree.nodes.map(({ san }) => san)])}`,
  );
  return openForReview(game);
}

export function ScoresheetPage({ variant }: { variant: Variant }): JSX.Element {
  useTitle(t`Type in a scoresheet`);
  useRepeatShield();
  const { hasMarks, quota } = traitsOf(variant);
  const marks = quota?.marks;
  const armies = useArmies(variant);
  const [stored, setDraft] = useStored(keys.scoresheet(variant));
  const draft: Draft = { ...BLANK, ...stored };
  const [cleared, setCleared] = useState<Draft>();
  const [refusal, setRefusal] = useState("");
  const retried = useRetried(variant, setRefusal);
  const movesField = useRef<HTMLTextAreaElement>(null);

  const typed = JSON.stringify(draft);
  const settled = useAfterPause(typed);
  const check = useRequest(settled, () => transcribe(variant, JSON.parse(settled) as Draft));
  const { tree, fault, notices = [] } = check.answer ?? {};
  const shownFault = check.isCurrent ? fault : undefined;
  const played = tree?.nodes.map(({ san }) => san) ?? [];

  const lastMove = `${moveNumber("", played.length - 1)} ${shownSan(played.at(-1) ?? "")}`;

  function change(part: Partial<Draft>): void {
    setDraft({ ...draft, ...part });
    setRefusal("");
    setCleared(undefined);
  }

  function select({ start, end }: NonNullable<Transcription["fault"]>): void {
    movesField.current?.focus();
    movesField.current?.setSelectionRange(start, end);
  }

  async function review(): Promise<void> {
    const game = await retried(() => transcribe(variant, draft));
    if (!game) return;
    if (game.fault) select(game.fault);
    else if (game.tree.nodes.length === 0) setRefusal(t`Type the moves first.`);
    else await openReview(game.tree);
  }

  return (
    <div class="page stack transcription">
      <VariantTabs section="scoresheet" variants={variantIds()} current={variant} />
      <h1>{t`Type in a scoresheet`}</h1>
      <div class="halves">
        <div class="card stack">
          <label class="stack tight">
            <span class="quiet">{t`Moves`}</span>
            <textarea
              ref={movesField}
              rows={8}
              maxLength={LONGEST_TEXT}
              spellcheck={false}
              autocapitalize="off"
              value={draft.moves}
              onInput={(event) => change({ moves: event.currentTarget.value })}
            />
          </label>
          <small>
            {t`Move numbers are optional.`} {notationHint(variant)}
          </small>
          <Problem text={refusal || check.problem || (shownFault?.text ?? "")} />
          {shownFault && (
            <div class="row actions">
              <button onClick={() => select(shownFault)}>{t`Go to that move`}</button>
              {tree && played.length > 0 && (
                <ActionButton action={() => openReview(tree)}>
                  <Trans>Review the moves before it</Trans>
                </ActionButton>
              )}
            </div>
          )}
          {notices.map((notice) => (
            <p role="status">{notice}</p>
          ))}
          <details open={draft.fen !== ""}>
            <summary>{t`Another starting position`}</summary>
            <FenField fen={draft.fen} onInput={(fen) => change({ fen })} />
          </details>
          <Choice<Result>
            legend={t`Result`}
            values={["*", ...resultsOf(variant)]}
            chosen={draft.result}
            label={(result) => (result === "*" ? t`As the moves end` : resultText(result))}
            onChoose={(result) => change({ result })}
          />
          <ActionButton class="primary big" action={review}>
            <Trans>Review the game</Trans>
          </ActionButton>
        </div>
        <figure>
          <Diagram variant={variant} fen={tree?.fen} moves={played.join(" ")} />
          <figcaption>
            {played.length > 0 ? t`After ${lastMove}` : t`The board follows what you type.`}
          </figcaption>
        </figure>
      </div>
      {hasMarks && (
        <section class="card stack">
          <h2>{t`Marks`}</h2>
          <small>
            <Trans>
              Tick all {marks} of a side’s, or none. With both sides’ marks, attempts need no
              letters after them.
            </Trans>
          </small>
          <div class="halves">
            {COLORS.map((color) => (
              <div
                role="group"
                aria-label={color === "white" ? t`White’s marks` : t`Black’s marks`}
              >
                <Army
                  pieces={armies[color]}
                  marked={draft.marks[color]}
                  onChange={(squares) => change({ marks: { ...draft.marks, [color]: squares } })}
                />
              </div>
            ))}
          </div>
        </section>
      )}
      <section class="card row">
        {HEADINGS.map(([name, label]) => (
          <label key={name} class="stack tight field">
            <span class="quiet">{label}</span>
            <input
              maxLength={255}
              value={draft.heading[name] ?? ""}
              onInput={({ currentTarget: { value } }) =>
                change({ heading: { ...draft.heading, [name]: value } })
              }
            />
          </label>
        ))}
      </section>
      <div class="row">
        <ActionButton
          action={() => {
            setDraft(cleared ?? BLANK);
            setCleared(cleared ? undefined : draft);
          }}
        >
          {cleared ? t`Bring it back` : t`Clear the sheet`}
        </ActionButton>
        <Link to={`/kit/${variant}`}>{t`Print blank scoresheets`}</Link>
      </div>
    </div>
  );
}
