// Bits, kept as a string of 0 and 1, and their spelling in letters and digits alone: messengers
// take the - and _ of base64url for dashes and italics.

const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(ALPHABET.length);
const BLOCK_BITS = 95;
export const BLOCK_LETTERS = 16;

/** The lowest `length` digits, with the highest of them first. */
export function toBase62(value: bigint, length: number): string {
  let text = "";
  for (let rest = value; text.length < length; rest /= BASE)
    text = ALPHABET.charAt(Number(rest % BASE)) + text;
  return text;
}

export function fromBase62(text: string): bigint {
  return Array.from(text).reduce((sum, digit) => sum * BASE + BigInt(ALPHABET.indexOf(digit)), 0n);
}

export function bitsOf(value: number | bigint | boolean, width = 1): string {
  return BigInt(value).toString(2).padStart(width, "0");
}

export function hexBits(hex: string): string {
  return bitsOf(BigInt(`0x${hex}`), 4 * hex.length);
}

function blocksOf(text: string, size: number): string[] {
  return text.match(new RegExp(`.{1,${size}}`, "g")) ?? [];
}

export function spell(bits: string): string {
  return blocksOf(bits, BLOCK_BITS)
    .map((block) => toBase62(BigInt(`0b${block.padEnd(BLOCK_BITS, "0")}`), BLOCK_LETTERS))
    .join("");
}

/** Past the end it reads zeros. */
export class BitReader {
  private readonly bits: string;
  private place = 0;

  constructor(spelled: string) {
    this.bits = blocksOf(spelled, BLOCK_LETTERS)
      .map((block) => bitsOf(fromBase62(block), BLOCK_BITS))
      .join("");
  }

  number(width: number): number {
    return Number(this.take(width));
  }

  flag(): boolean {
    return this.number(1) === 1;
  }

  hex(digits: number): string {
    return this.take(4 * digits)
      .toString(16)
      .padStart(digits, "0");
  }

  private take(width: number): bigint {
    this.place += width;
    return BigInt(`0b${this.bits.slice(this.place - width, this.place).padEnd(width, "0")}`);
  }
}

export function listBits(items: string[], width: number): string {
  return bitsOf(items.length, width) + items.join("");
}

export function readList<Item>(
  bits: BitReader,
  width: number,
  read: (index: number) => Item,
): Item[] {
  return Array.from({ length: bits.number(width) }, (_, index) => read(index));
}

/** Its length, and then its letters, which are in ASCII unless they are given more bits. */
export function textBits(text: string, width: number, letterWidth = 7): string {
  return listBits(
    Array.from(text, (letter) => bitsOf(letter.charCodeAt(0), letterWidth)),
    width,
  );
}

export function readText(bits: BitReader, width: number, letterWidth = 7): string {
  return readList(bits, width, () => String.fromCharCode(bits.number(letterWidth))).join("");
}
