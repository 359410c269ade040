// A made-up language for the tests: English, with each word 40% longer. It shows which layouts
// have no room for a translation, and any word without the padding is in no message.
export const PADDING = "ø";

/** Squares, moves and capitals such as PGN are no words. */
export function padded(text) {
  return text.replace(
    /\b[A-Za-z]?[a-z]+\b/g,
    (word) => word + PADDING.repeat(Math.max(1, Math.round(word.length * 0.4))),
  );
}
