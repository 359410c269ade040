/** Park and Miller's generator. Gives a function that picks from a list, the same way for the same seed. */
export function picker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}
