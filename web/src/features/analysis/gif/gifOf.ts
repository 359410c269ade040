import type { ShownGame } from "../../../common/embedding/address";
import { arrowsIn, glyphsOf } from "../../../common/studies/comments";
import { moveNumber } from "../../../common/studies/numbering";
import { explore } from "../../../platform/api/study";
import type { Position } from "../../../platform/api/types";
import { shownSan } from "../../../platform/messages/notation";
import { resultText } from "../../../platform/words";
import type { Arrow } from "../../../ui/board/Arrows";
import { GifWriter } from "./GifWriter";
import { pictureOf } from "./picture";

const [SIDE, CAPTION, MARGIN] = [480, 36, 10];
const [MOVE_MS, REVEAL_MS, END_MS] = [1000, 1500, 4000];
const CREDIT =
  // eslint-disable-next-line toothless/bare-strings -- the licence's notice, inside the file
  "Pieces by Cburnett and Rfc1394, adapted for cm-chessboard, under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/";

interface Scene {
  position: Position;
  arrows: Arrow[];
  delay: number;
}

/** One of an attempt's pieces is about to go, so both statuses are shown before it is made. */
function revealOf(before: Position, { lastMove }: Position): Scene | undefined {
  if (!lastMove?.attempt) return undefined;
  const { from, attempt } = lastMove;
  const statuses = { [from]: attempt.attackerMarked, [attempt.target]: attempt.targetMarked };
  const pieces = before.pieces.map((piece) =>
    piece.square in statuses
      ? { ...piece, marked: statuses[piece.square], revealed: true, odds: undefined }
      : piece,
  );
  const tone = attempt.attackerMarked ? "good" : "bad";
  return {
    position: { ...before, pieces, lastMove: null },
    arrows: [{ move: from + attempt.target, tone }],
    delay: REVEAL_MS,
  };
}

function writeCaption(pen: CanvasRenderingContext2D, move: string, title: string): void {
  const middle = SIDE + CAPTION / 2;
  pen.fillStyle = "#24221f";
  pen.fillRect(0, SIDE, SIDE, CAPTION);
  Object.assign(pen, { fillStyle: "#fff", textBaseline: "middle", font: "bold 18px sans-serif" });
  pen.fillText(move, MARGIN, middle);
  const room = SIDE - 4 * MARGIN - pen.measureText(move).width;
  Object.assign(pen, { fillStyle: "#ccc", font: "15px sans-serif" });
  const letters = [...title.slice(0, 80)];
  while (letters.length > 1 && pen.measureText(letters.join("")).width > room)
    letters.splice(-2, 2, "…");
  const fitted = letters.join("");
  pen.fillText(fitted, SIDE - MARGIN - pen.measureText(fitted).width, middle);
}

/** `onProgress` hears the share that is done. The signal stops it, with an error. */
export async function gifOf(
  game: ShownGame,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { variant, fen, moves, viewer, keepSecrets, bottom, remarks } = game;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: SIDE,
    height: SIDE + CAPTION,
  });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const gif = new GifWriter();
  async function film({ position, arrows, delay }: Scene, caption: string): Promise<void> {
    const frame = { size: position.size, bottom };
    pen.drawImage(await pictureOf({ position, frame, arrows }, SIDE), 0, 0);
    writeCaption(pen, caption, game.title);
    gif.add(pen.getImageData(0, 0, canvas.width, canvas.height), delay);
  }

  let before: Position | undefined;
  for (let ply = 0; ply <= moves.length; ply++) {
    signal.throwIfAborted();
    onProgress(ply / (moves.length + 1));
    const position = await explore({
      variant,
      fen,
      moves: moves.slice(0, ply),
      viewer,
      keepSecrets,
    });
    const { comment, nags = [] } = remarks[ply] ?? {};
    const san = position.history.at(-1);
    const move = san ? `${moveNumber(fen, ply - 1)} ${shownSan(san)}${glyphsOf(nags)}` : "";
    const reveal = before && revealOf(before, position);
    if (reveal) await film(reveal, move);
    const isLast = ply === moves.length;
    const result = game.result === "*" ? position.result : game.result;
    await film(
      { position, arrows: arrowsIn(comment), delay: isLast ? END_MS : MOVE_MS },
      isLast && result !== "*" ? `${move}   ${resultText(result)}` : move,
    );
    before = position;
  }
  return gif.finish(CREDIT);
}
