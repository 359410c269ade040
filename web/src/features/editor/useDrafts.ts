import { useRef, useState } from "preact/hooks";
import { keys, tabKeys } from "../../platform/storage/keys";
import { sizeOf, type Draft } from "./draft";

/** The position on the board, and the last that was on another size of board. */
interface Boards {
  draft?: Draft;
  otherSize?: Draft;
}

interface Timeline {
  past: Boards[];
  present: Boards;
  future: Boards[];
}

export interface Drafts extends Boards {
  /** Changes in a row that name the same `field`, as typing makes, are undone together. */
  change: (draft: Draft, field?: string) => void;
  undo?: () => void;
  redo?: () => void;
}

const MOST_UNDOS = 100;

/** Each tab has its own. A new tab starts from the latest positions of any. */
export function useDrafts(onChange: () => void): Drafts {
  const [timeline, setTimeline] = useState<Timeline>(
    () =>
      tabKeys.editor.get() ?? {
        past: [],
        present: { draft: keys.editor.get(), otherSize: keys.editorOtherSize.get() },
        future: [],
      },
  );
  // An answer from the server may call an older `change`, and must build on what is there by then.
  const latest = useRef({ timeline, field: "" }).current;
  function set(changed: Timeline, field = ""): void {
    Object.assign(latest, { timeline: changed, field });
    setTimeline(changed);
    onChange();
    tabKeys.editor.set(changed);
    keys.editor.set(changed.present.draft);
    keys.editorOtherSize.set(changed.present.otherSize);
  }
  function change(draft: Draft, field?: string): void {
    const { past, present } = latest.timeline;
    const old = present.draft;
    if (JSON.stringify(old) === JSON.stringify(draft)) return;
    const isResized = old && sizeOf(old) !== sizeOf(draft);
    const isNewStep = old && (!field || field !== latest.field);
    set(
      {
        past: isNewStep ? [...past, present].slice(-MOST_UNDOS) : past,
        present: { draft, otherSize: isResized ? old : present.otherSize },
        future: [],
      },
      field,
    );
  }
  const { past, present, future } = timeline;
  const [previous, next] = [past.at(-1), future[0]];
  return {
    ...present,
    change,
    undo:
      previous &&
      (() => set({ past: past.slice(0, -1), present: previous, future: [present, ...future] })),
    redo: next && (() => set({ past: [...past, present], present: next, future: future.slice(1) })),
  };
}
