import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { glyphOf, MOVE_GLYPHS, withWords, wordsOf } from "../../common/studies/comments";
import {
  commentAt,
  lineThrough,
  promoted,
  pruned,
  ROOT,
  successorOf,
  withNode,
} from "../../common/studies/tree";
import { shownSan } from "../../platform/messages/notation";
import { Dialog } from "../../ui/Dialog";
import type { Session } from "./useSession";

interface Props {
  session: Session;
  /** Adds a null move, where one may be made. */
  onPass?: () => void;
}

/** The comments and glyph of the current move, and its place in the tree. */
export function NodeCard({ session: { tree, node, edit }, onPass }: Props): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);
  const { parent = ROOT, before, nags = [], note } = tree.nodes[node] ?? {};
  const san = shownSan(tree.nodes[node]?.san ?? "");
  const beginsVariation = node !== ROOT && successorOf(tree, parent) !== node;
  function toggle(nag: number): void {
    const others = nags.filter((other) => !MOVE_GLYPHS.includes(other));
    const chosen = nags.includes(nag) ? others : [nag, ...others];
    edit((version, at) => withNode(version, at, { nags: chosen }));
  }
  function remove(): void {
    edit(pruned);
    setDeleting(false);
  }

  return (
    <section class="card stack node-card" aria-label={t`This move`}>
      {(beginsVariation || before !== undefined) && (
        <textarea
          key="before"
          rows={1}
          aria-label={t`Before the variation`}
          placeholder={t`A comment before ${san}`}
          value={wordsOf(before)}
          onInput={({ currentTarget: { value } }) =>
            edit((version, at) =>
              withNode(version, at, { before: withWords(version.nodes[at]?.before, value) }),
            )
          }
        />
      )}
      <textarea
        key="after"
        rows={1}
        aria-label={t`Comment`}
        placeholder={san ? t`A comment on ${san}` : t`A comment on the start`}
        value={wordsOf(commentAt(tree, node))}
        onInput={({ currentTarget: { value } }) =>
          edit((version, at) =>
            withNode(version, at, { comment: withWords(commentAt(version, at), value) }),
          )
        }
      />
      <div class="toolbar">
        {MOVE_GLYPHS.map((nag) => (
          <button
            data-once
            disabled={node === ROOT}
            aria-pressed={nags.includes(nag)}
            onClick={() => toggle(nag)}
          >
            {glyphOf(nag)}
          </button>
        ))}
      </div>
      <div class="toolbar">
        <button
          disabled={node === ROOT || lineThrough(tree, ROOT).includes(node)}
          onClick={() => edit(promoted)}
        >
          <Trans>Make main line</Trans>
        </button>
        <button
          data-once
          disabled={!onPass}
          title={t`Pass, to see what is threatened`}
          onClick={onPass}
        >
          <Trans>Null move</Trans>
        </button>
        <button disabled={node === ROOT} onClick={() => setDeleting(true)}>
          <Trans>Delete from here</Trans>
        </button>
      </div>
      {wordsOf(note?.comment) && (
        <button onClick={() => edit((version, at) => withNode(version, at, { note: undefined }))}>
          <Trans>Delete the review’s note</Trans>
        </button>
      )}
      {isDeleting && (
        <Dialog title={t`Delete ${san} and all that follows?`} onCancel={() => setDeleting(false)}>
          <button class="danger" onClick={remove}>
            <Trans>Delete</Trans>
          </button>
        </Dialog>
      )}
    </section>
  );
}
