import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Tree } from "../api/study";
import { glyphOf, wordsOf } from "./comments";
import { childrenIn, moveNumber, ROOT } from "./tree";

interface Props {
  tree: Tree;
  node: number;
  /** A review's glyphs, by node. */
  verdicts: Map<number, number>;
  onPick: (node: number) => void;
}

function Remark({ comment }: { comment?: string }): JSX.Element | null {
  return wordsOf(comment) ? <span class="remark">{wordsOf(comment)}</span> : null;
}

export function MoveTree({ tree, node, verdicts, onPick }: Props): JSX.Element {
  const children = childrenIn(tree);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // scrollIntoView would move the whole page on a phone.
    const current = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    box.current?.scrollTo(0, (current?.offsetTop ?? 0) - box.current.clientHeight / 2);
  }, [node]);

  function move(index: number, ply: number, isResumed: boolean): JSX.Element {
    const { san, nags = [], before, comment } = tree.nodes[index] ?? { san: "" };
    const number = moveNumber(tree.fen, ply);
    const verdict = verdicts.get(index);
    const glyphs = nags.length === 0 && verdict ? [verdict] : nags;
    return (
      <>
        <Remark comment={before} />
        <button
          class={`glyph-${glyphs[0] ?? 0}`}
          aria-current={index === node}
          onClick={() => onPick(index)}
        >
          {(isResumed || number.endsWith(".")) && <span class="number">{number} </span>}
          {san}
          {glyphs.map(glyphOf).join(" ")}
        </button>
        <Remark comment={comment} />
      </>
    );
  }

  function lineAfter(parent: number, firstPly: number, startsAfresh: boolean): JSX.Element[] {
    const parts: JSX.Element[] = [];
    let [isResumed, ply] = [startsAfresh, firstPly];
    for (
      let [main, ...others] = children.get(parent) ?? [];
      main !== undefined;
      [main, ...others] = children.get(main) ?? []
    ) {
      parts.push(move(main, ply, isResumed));
      for (const other of others)
        parts.push(
          <div class="variation">
            {move(other, ply, true)}
            {lineAfter(other, ply + 1, false)}
          </div>,
        );
      isResumed = others.length > 0 || wordsOf(tree.nodes[main]?.comment) !== "";
      ply++;
    }
    return parts;
  }

  return (
    <div ref={box} class="tree" role="group" aria-label="Moves and variations" tabIndex={0}>
      <Remark comment={tree.comment} />
      {lineAfter(ROOT, 0, true)}
      {tree.nodes.length === 0 && <p class="quiet">Move either side’s pieces, or import a game.</p>}
      {tree.result !== "*" && <span class="chip">{tree.result}</span>}
    </div>
  );
}
