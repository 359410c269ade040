/** Words that the tests gave the app, such as names, which it shows as they are in any language. */
export const givenWords = new Set();

export function noteGiven(text) {
  // The name of a PGN tag is not shown.
  for (const word of text.replace(/\[\w+/g, "").match(/[A-Za-z]+/g) ?? [])
    givenWords.add(word.toLowerCase());
}
