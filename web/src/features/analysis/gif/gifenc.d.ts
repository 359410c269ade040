// The package has no types. These are of what is used here.
declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8Array, mostColors: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame: (indices: Uint8Array, width: number, height: number, options: object) => void;
    stream: { writeBytes: (bytes: number[]) => void };
    finish: () => void;
    bytes: () => Uint8Array<ArrayBuffer>;
  };
}
