const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [400, 5000];

/**
 * Calls back after a wait that doubles with each failure, or as soon as the device is online again.
 * Returns a function that calls it off.
 */
export function afterBackoff(failures: number, retry: () => void): () => void {
  const wait = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  // The jitter keeps every page from returning to a restarted server at the same moment.
  const timer = window.setTimeout(fire, wait * (0.75 + Math.random() / 4));
  function cancel(): void {
    clearTimeout(timer);
    window.removeEventListener("online", fire);
  }
  function fire(): void {
    cancel();
    retry();
  }
  window.addEventListener("online", fire);
  return cancel;
}
