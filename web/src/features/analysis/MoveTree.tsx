import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { glyphsOf, wordsOf } from "../../common/studies/comments";
import { GLYPH_OF, withNotesMerged } from "../../common/studies/notes";
import {
  childrenOf,
  fullMove,
  isWhitesPly,
  lineThrough,
  moveNumber,
  ROOT,
  successorOf,
} from "../../common/studies/tree";
import type { GameReview, Tree } from "../../platform/api/study";
import { shownSan } from "../../platform/messages/notation";
import { resultText } from "../../platform/words";

interface Props {
  tree: Tree;
  node: number;
  review?: GameReview;
  onPick: (node: number) => void;
}

function remark(comment: string | undefined): JSX.Element[] {
  return wordsOf(comment) ? [<span class="remark">{wordsOf(comment)}</span>] : [];
}

/** The main line in two columns, broken by its comments and variations. */
function rowsOf(tree: Tree, current: number, review: GameReview | undefined): JSX.Element[] {
  function button(index: number, number?: string, verdict = 0): JSX.Element {
    const { san, nags = [] } = tree.nodes[index] ?? { san: "" };
    const glyphs = nags.length === 0 && verdict ? [verdict] : nags;
    return (
      <button class={`glyph-${glyphs[0] ?? 0}`} aria-current={index === current} data-node={index}>
        {number && <span class="number">{number} </span>}
        {shownSan(san)}
        {glyphsOf(glyphs)}
      </button>
    );
  }

  /** The other moves that there were instead of this one, and those tried after it if it is the last. */
  function branches(index: number, ply: number, hasAlternatives = true): JSX.Element[] {
    const others = hasAlternatives ? childrenOf(tree, tree.nodes[index]?.parent ?? ROOT) : [];
    const onwards = successorOf(tree, index) === undefined ? childrenOf(tree, index) : [];
    return [
      ...others.slice(1).map((other) => variation(other, ply)),
      ...onwards.map((other) => variation(other, ply + 1)),
    ];
  }

  function variation(first: number, firstPly: number): JSX.Element {
    const parts: JSX.Element[] = [];
    let [isResumed, ply] = [true, firstPly];
    for (let at: number | undefined = first; at !== undefined; at = successorOf(tree, at), ply++) {
      const { before, comment } = tree.nodes[at] ?? {};
      const isNumbered = isResumed || isWhitesPly(tree.fen, ply);
      const notes = [...remark(comment), ...branches(at, ply, at !== first)];
      parts.push(...remark(before), button(at, isNumbered ? moveNumber(tree.fen, ply) : ""));
      parts.push(...notes);
      isResumed = notes.length > 0;
    }
    return <div class="variation">{parts}</div>;
  }

  const rows: JSX.Element[] = [];
  let isResumed = true;
  function interrupt(notes: JSX.Element[]): void {
    if (notes.length === 0) return;
    rows.push(<div class="notes">{notes}</div>);
    isResumed = true;
  }
  interrupt(remark(tree.comment));
  for (const [ply, index] of lineThrough(tree, ROOT).entries()) {
    const { before, comment } = tree.nodes[index] ?? {};
    const isWhites = isWhitesPly(tree.fen, ply);
    interrupt(remark(before));
    if (isWhites || isResumed) rows.push(<span class="index">{fullMove(tree.fen, ply)}</span>);
    if (!isWhites && isResumed) rows.push(<span class="gap">…</span>);
    rows.push(button(index, "", GLYPH_OF[review?.moves[ply]?.judgement ?? "sound"]));
    isResumed = false;
    interrupt([...remark(comment), ...branches(index, ply)]);
  }
  return rows;
}

export function MoveTree({ tree, node, review, onPick }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // scrollIntoView would move the whole page on a phone.
    const current = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    box.current?.scrollTo(0, (current?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [node]);
  // The page redraws at each of the engine's reports, and a tree may be large.
  const rows = useMemo(() => rowsOf(withNotesMerged(tree), node, review), [tree, node, review]);
  function pick({ target }: MouseEvent): void {
    const picked = (target as Element).closest<HTMLElement>("[data-node]");
    if (picked) onPick(Number(picked.dataset.node));
  }

  return (
    <div
      ref={box}
      class="tree"
      role="group"
      aria-label={t`Moves and variations`}
      tabIndex={0}
      onClick={pick}
    >
      {rows}
      {tree.nodes.length === 0 && (
        <p class="quiet">
          <Trans>Move either side’s pieces, or import a game.</Trans>
        </p>
      )}
      {tree.result !== "*" && <p class="result">{resultText(tree.result)}</p>}
    </div>
  );
}
