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
  const { parent = ROOT, before, nags = [], san, note } = tree.nodes[node] ?? {};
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
    <section class="card stack node-card" aria-label="This move">
      {(beginsVariation || before !== undefined) && (
        <textarea
          key="before"
          rows={1}
          aria-label="Before the variation"
          placeholder={`A comment before ${san}`}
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
        aria-label="Comment"
        placeholder={san ? `A comment on ${san}` : "A comment on the start"}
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
          Make main line
        </button>
        <button
          data-once
          disabled={!onPass}
          title="Pass, to see what is threatened"
          onClick={onPass}
        >
          Null move
        </button>
        <button disabled={node === ROOT} onClick={() => setDeleting(true)}>
          Delete from here
        </button>
      </div>
      {wordsOf(note?.comment) && (
        <button onClick={() => edit((version, at) => withNode(version, at, { note: undefined }))}>
          Delete the review’s note
        </button>
      )}
      {isDeleting && (
        <Dialog title={`Delete ${san} and all that follows?`} onCancel={() => setDeleting(false)}>
          <button class="danger" onClick={remove}>
            Delete
          </button>
        </Dialog>
      )}
    </section>
  );
}
