/** Has this much time pass at once for a page, so that a pause which it asks of people takes none. */
export async function skipTime(page, ms) {
  await stall(page, ms);
  await page.evaluate((skipped) => {
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return stamp.call(this) + skipped;
      },
    });
  }, ms);
}

/** The same for a page that was busy, so that presses which have waited keep their stamps. */
export function stall(page, ms) {
  return page.evaluate((skipped) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + skipped;
  }, ms);
}

/**
 * Runs in the page. The analysis engine thinks for a tenth of a second, and not five, and so leaves the
 * cores to the tests. `window.isUnhurried` turns that off.
 */
export function hurryAnalysis() {
  const hurried = (task) =>
    window.isUnhurried ? task : (task?.replace?.(/"seconds":5\b/, '"seconds":0.1') ?? task);
  const [{ send }, { postMessage }] = [WebSocket.prototype, Worker.prototype];
  WebSocket.prototype.send = function (task) {
    send.call(this, hurried(task));
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    const isStudy = message.command?.name === "study";
    postMessage.call(
      this,
      isStudy ? { ...message, payload: hurried(message.payload) } : message,
      ...rest,
    );
  };
}
