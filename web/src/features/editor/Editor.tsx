import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { offerGameFrom } from "../../common/terms/offers";
import { analysisPath, diagramOf } from "../../platform/api/links";
import type { Place } from "../../platform/api/study";
import { traitsOf, variantIds, variantOfFen } from "../../platform/api/traits";
import type { Color, Piece, PieceType, Position, Square, Variant } from "../../platform/api/types";
import { saveAs } from "../../platform/download";
import { endingText } from "../../platform/messages/endings";
import { useOncePerTap } from "../../platform/repeats";
import { navigate } from "../../platform/router";
import { useRetried } from "../../platform/useRetried";
import { useWhile } from "../../platform/useWhile";
import { other } from "../../platform/words";
import { Board } from "../../ui/board/Board";
import { Select } from "../../ui/Select";
import { StudyLayout } from "../../ui/StudyLayout";
import { variantTitle } from "../../variants/wording";
import { newPiece, pieceIn, sizeOf, withStatus, withVariant, type Draft } from "./draft";
import { Palette, type Tool } from "./Palette";
import { PieceSettings, StateSettings } from "./Settings";
import type { Drafts } from "./useDrafts";
import { keyOf, useValidation, writeFen } from "./validation";

/** What pieces attack, and the odds, are the referee's to say, and so show only in a legal position. */
function shown(draft: Draft, legal: Position | undefined): Position {
  const pieces = draft.pieces.map((piece) => {
    const ruled = legal?.pieces.find(({ square }) => square === piece.square);
    return {
      ...pieceIn(draft.variant, piece),
      attacks: ruled?.attacks ?? [],
      ...(ruled?.odds !== undefined && { odds: ruled.odds }),
    };
  });
  const { variant, turn, quietPlies, moveNumber } = draft;
  const { size, thrones, noProgressLimit } = traitsOf(variant);
  return {
    ...{ variant, turn, quietPlies, moveNumber, size, noProgressLimit, pieces },
    ...{ history: [], legal: [], kinds: {}, lost: [], castling: [], lastMove: null },
    ...{ fen: "", result: "*", reason: null, ending: null },
    check: legal?.check ?? false,
    thrones: thrones ?? undefined,
  };
}

function useUndoKeys({ undo, redo }: Drafts): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      const isTyping = (event.target as Element).matches("input:not([type]), [type=number]");
      if (isTyping || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}

interface Props extends Drafts {
  draft: Draft;
  /** An empty FEN is the usual start. It gives whether the position is now on the board. */
  onLoad: (variant: Variant, fen: string) => Promise<boolean | undefined>;
  problem: string;
  tell: (problem: string) => void;
}

export function Editor(props: Props): JSX.Element {
  const { draft, otherSize, change: onChange, undo, redo, onLoad, problem, tell } = props;
  const { variant, pieces } = draft;
  const [picked, setTool] = useState<Tool>("select");
  const { pieceTypes, hasMarks, hasFacings } = traitsOf(variant);
  const isOffered = picked === "erase" || pieceTypes.some((type) => picked.endsWith(` ${type}`));
  const tool = isOffered ? picked : "select";
  const [selected, setSelected] = useState<Square>();
  const [bottom, setBottom] = useState<Color>("white");
  const { fen, position: legal, reason } = useValidation(draft);
  const [typedFen, setTypedFen] = useWhile<string | undefined>(keyOf(draft), undefined);
  const place: Place = { variant, fen, moves: [], viewer: "referee" };
  const retried = useRetried(keyOf(draft), tell);
  const once = useOncePerTap();
  useUndoKeys(props);
  const pieceOn = (square?: Square): Piece | undefined =>
    pieces.find((piece) => piece.square === square);
  const held = pieceOn(selected);

  /** Empties a square, and puts a piece wherever it says that it stands. */
  function rearrange(emptied: Square, piece?: Piece): void {
    const kept = pieces.filter(({ square }) => square !== emptied && square !== piece?.square);
    onChange({ ...draft, pieces: piece ? [...kept, piece] : kept });
    setSelected(piece?.square);
  }
  function move(from: Square, to: Square): void {
    const piece = pieceOn(from);
    rearrange(from, piece && { ...piece, square: to });
    setSelected(undefined);
  }
  function onPress(square: Square): void {
    const there = pieceOn(square);
    if (tool === "erase" || tool === `${there?.color} ${there?.type}`) return rearrange(square);
    if (tool !== "select")
      return rearrange(
        square,
        newPiece(variant, ...(tool.split(" ") as [Color, PieceType]), square),
      );
    if (held && !there) return move(held.square, square);
    setSelected(square === selected ? undefined : there?.square);
  }
  async function play(): Promise<void> {
    // A secret that one player had set up would be no secret.
    const open = pieces.map((piece) =>
      hasMarks && !piece.revealed ? withStatus(piece, "?") : piece,
    );
    const written = await retried(() => writeFen({ ...draft, pieces: open }));
    if (written) offerGameFrom(variant, written.fen);
  }

  function switchTo(chosen: Variant): void {
    const fitting = [draft, otherSize].find((it) => it && sizeOf(it) === traitsOf(chosen).size);
    if (fitting) onChange(withVariant(fitting, chosen));
    else onLoad(chosen, "");
  }
  async function downloadDiagram(): Promise<void> {
    const image = await retried(() => diagramOf(place, bottom));
    if (image) saveAs(image, `${variant}.svg`);
  }

  const loadFen = (text: string): Promise<boolean | undefined> =>
    onLoad(variantOfFen(text, variant), text);
  const exits = {
    play: { isOpen: legal?.ending === null, take: play },
    analyse: { isOpen: legal !== undefined, take: () => navigate(analysisPath(place)) },
    diagram: { isOpen: legal !== undefined, take: downloadDiagram },
  };
  const [wanted, setWanted] = useState<keyof typeof exits>();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- it runs after every render, and clears its own cause
  useEffect(() => {
    if (!wanted || !legal) return;
    setWanted(undefined);
    if (exits[wanted].isOpen) void exits[wanted].take();
  });
  /** For a button that takes the position away. A FEN that is still being typed goes on the board first. */
  function exitBy(name: keyof typeof exits): JSX.ButtonHTMLAttributes {
    if (typedFen === undefined) return { disabled: !exits[name].isOpen, onClick: exits[name].take };
    return {
      // Leaving the field would load it too, and disable the button under the pointer.
      onMouseDown: (event) => event.preventDefault(),
      onClick: async () => (await loadFen(typedFen)) && setWanted(name),
    };
  }

  const ending = legal && endingText(legal);
  const board = (
    <Board
      position={shown(draft, legal)}
      bottom={bottom}
      selected={held?.square}
      onPress={once(onPress)}
      canLift={(square) => tool === "select" && pieceOn(square) !== undefined}
      onDrop={move}
      onCancel={() => setSelected(undefined)}
    />
  );
  const action = (
    <>
      <Palette variant={variant} tool={tool} onPick={setTool} />
      <div class="toolbar main">
        <button disabled={!undo} onClick={undo}>
          <Trans context="beside Redo, with little room">Undo</Trans>
        </button>
        <button disabled={!redo} onClick={redo}>
          <Trans>Redo</Trans>
        </button>
        <button class="primary" {...exitBy("play")}>
          <Trans>Play from here</Trans>
        </button>
        <button class="primary" {...exitBy("analyse")}>
          <Trans>Analyse</Trans>
        </button>
      </div>
    </>
  );
  return (
    <StudyLayout class="editor" board={board} action={action}>
      <h1 class="unseen">{t`Board editor`}</h1>
      <p role="alert" class="problem">
        {problem || reason || (ending && t`This position is already over: ${ending}.`)}
      </p>
      <section class="card stack">
        {held ? (
          <PieceSettings
            piece={pieceIn(variant, held)}
            bottom={bottom}
            onChange={(piece) => rearrange(piece.square, piece)}
          />
        ) : (
          <p class="quiet">
            {hasFacings
              ? t`Pick a piece, then its squares. Select one on the board to move it or turn it.`
              : hasMarks
                ? t`Pick a piece, then its squares. Select one on the board to move it or set its status.`
                : t`Pick a piece, then its squares. Select one on the board to move it.`}
          </p>
        )}
        {hasMarks && pieces.some(({ marked, revealed }) => marked !== undefined && !revealed) && (
          <p class="quiet">
            <Trans>
              Secret statuses are kept for analysis. In a game, the players choose their own.
            </Trans>
          </p>
        )}
      </section>
      <section class="card stack" aria-label={t`Board`}>
        <Select
          label={t({ message: "Game", context: "variant" })}
          options={variantIds().map((id) => [id, variantTitle(id)])}
          chosen={variant}
          onChoose={switchTo}
        />
        <div class="toolbar">
          <button onClick={() => onLoad(variant, "")}>{t`Usual start`}</button>
          <button onClick={() => onChange({ ...draft, pieces: [], castling: "", enPassant: "" })}>
            <Trans>Clear</Trans>
          </button>
          <button onClick={() => setBottom(other(bottom))}>{t`Flip`}</button>
          <button data-once {...exitBy("diagram")}>
            <Trans>Diagram</Trans>
          </button>
        </div>
        <label class="stack tight">
          <span class="quiet">FEN</span>
          <input
            spellcheck={false}
            value={typedFen ?? fen}
            onInput={({ currentTarget: { value }, inputType }) => {
              setTypedFen(value);
              if (inputType === "insertFromPaste") void loadFen(value);
            }}
            onChange={({ currentTarget: { value } }) => value !== fen && loadFen(value)}
          />
        </label>
      </section>
      <StateSettings
        draft={draft}
        onChange={(change) => onChange({ ...draft, ...change }, typedField(change))}
      />
    </StudyLayout>
  );
}

/** A choice is a step of its own to undo, but a key typed is not. */
function typedField(change: Partial<Draft>): string | undefined {
  return Object.keys(change).find((field) => field !== "turn" && field !== "castling");
}
