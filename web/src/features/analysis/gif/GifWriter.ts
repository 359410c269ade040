import { applyPalette, GIFEncoder, quantize } from "gifenc";

const KEEP_FRAME = 1;
const COMMENT = [0x21, 0xfe];

/** Each frame holds only the pixels that have changed, since a move changes few. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private shown?: Uint32Array;

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const isNew = (pixel: number, at: number): boolean => pixel !== this.shown?.[at];
    const fresh = new Uint8Array(pixels.filter(isNew).buffer);
    const palette = fresh.length > 0 ? quantize(fresh, 255) : [];
    const colors = applyPalette(fresh, palette);
    const indices = new Uint8Array(pixels.length).fill(palette.length);
    let next = 0;
    pixels.forEach((pixel, at) => isNew(pixel, at) && (indices[at] = colors[next++] ?? 0));
    this.encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      transparent: this.shown !== undefined,
      transparentIndex: palette.length,
      dispose: KEEP_FRAME,
      delay,
    });
    this.shown = pixels;
  }

  /** The comment is ASCII, and under 256 letters. */
  finish(comment: string): Blob {
    const letters = new TextEncoder().encode(comment);
    this.encoder.stream.writeBytes([...COMMENT, letters.length, ...letters, 0]);
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: "image/gif" });
  }
}
