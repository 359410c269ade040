import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  describesStart,
  pgnDate,
  tagOf,
  TAGS,
  withResult,
  withTag,
} from "../../../common/studies/tags";
import { resultOfMate } from "../../../common/studies/tree";
import type { Tree } from "../../../platform/api/study";
import { traitsOf } from "../../../platform/api/traits";
import type { Result } from "../../../platform/api/types";
import { resultText, sentence } from "../../../platform/words";
import { Dialog } from "../../../ui/Dialog";
import { Select } from "../../../ui/Select";
import type { Session } from "../useSession";

/** By the tag's name, which stays English in the file. */
const USUAL = new Map([
  [TAGS.white, t`White`],
  [TAGS.black, t`Black`],
  [TAGS.event, t`Event`],
  [TAGS.site, t`Site`],
  [TAGS.date, t`Date`],
  [TAGS.round, t`Round`],
]);
const RESULTS: Result[] = ["*", "1-0", "0-1", "1/2-1/2"];

/** The value as it is to be stored. Throws an Error. */
function checked(name: string, value: string): string {
  if (!/^[a-z]\w*$/i.test(name))
    throw new Error(t`a tag’s name is a letter, then letters, digits or underscores`);
  if (describesStart(name)) throw new Error(t`${name} follows from the board: edit the position`);
  if (/^result$/i.test(name)) throw new Error(t`choose the result from its list`);
  return /^(Event|UTC|End)?Date$/i.test(name) && value ? pgnDate(value) : value;
}

function Field(props: {
  label: string;
  placeholder?: string;
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <label class="stack tight field">
      <span class="quiet">{props.label}</span>
      <input
        maxLength={255}
        placeholder={props.placeholder}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

function resultsOpenTo(tree: Tree): Result[] {
  const mate = resultOfMate(tree);
  return mate
    ? [mate]
    : RESULTS.filter((it) => it !== "1/2-1/2" || traitsOf(tree.variant).hasDraws);
}

export function TagsDialog(props: { session: Session; onClose: () => void }): JSX.Element {
  const { tree, edit } = props.session;
  // Only what was changed is saved, so that another tab's changes stay.
  const [changes, setChanges] = useState(new Map<string, string>());
  const [result, setResult] = useState<Result>();
  const [added, setAdded] = useState({ name: "", value: "" });
  const [problem, setProblem] = useState("");
  const names = new Set([...USUAL.keys(), ...tree.tags.map(({ name }) => name)]);
  const results = resultsOpenTo(tree);

  function save(event: Event): void {
    event.preventDefault();
    const entries = [...changes];
    if (added.name || added.value) entries.push([added.name.trim(), added.value]);
    try {
      const tags = entries.map(([name, value]) => [name, checked(name, value.trim())] as const);
      edit((version) =>
        tags.reduce(
          (tagged, [name, value]) => withTag(tagged, name, value),
          result ? withResult(version, result) : version,
        ),
      );
      props.onClose();
    } catch (error) {
      setProblem(sentence(error));
    }
  }

  return (
    <Dialog title={t`Tags`} onCancel={props.onClose}>
      <form class="stack" onSubmit={save}>
        <div class="pairs">
          {[...names]
            .filter((name) => !describesStart(name) && !/^result$/i.test(name))
            .map((name) => (
              <Field
                key={name}
                label={USUAL.get(name) ?? name}
                placeholder={name === TAGS.date ? t`YYYY.MM.DD` : undefined}
                value={changes.get(name) ?? tagOf(tree, name)}
                onInput={(value) => setChanges(new Map(changes).set(name, value))}
              />
            ))}
          <Select
            label={t`Result`}
            options={results.map((it) => [it, it === "*" ? t`Unfinished` : resultText(it)])}
            chosen={result ?? resultOfMate(tree) ?? tree.result}
            onChoose={setResult}
          />
        </div>
        <div class="pairs">
          <Field
            label={t`Another tag`}
            value={added.name}
            onInput={(name) => setAdded({ ...added, name })}
          />
          <Field
            label={t`Its value`}
            value={added.value}
            onInput={(value) => setAdded({ ...added, value })}
          />
        </div>
        <p role="alert" class="problem">
          {problem}
        </p>
        <button class="primary">{t`Save`}</button>
      </form>
    </Dialog>
  );
}
