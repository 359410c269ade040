/** Has this much time pass at once for a page, so that a pause which it asks of people takes none. */
export function skipTime(page, ms) {
  return page.evaluate((skipped) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return stamp.call(this) + skipped;
      },
    });
  }, ms);
}
