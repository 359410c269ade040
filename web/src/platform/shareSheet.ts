/** Phones have one, and some desktops, but only over HTTPS or from a file. */
export function hasShareSheet(): boolean {
  return "share" in navigator;
}

/** Call it from a click. It takes a URL or any text. "failed" is a sheet that would not open. */
export async function openShareSheet(
  link: string,
  message?: string,
): Promise<"shared" | "closed" | "failed"> {
  try {
    await navigator.share(/^https?:/.test(link) ? { text: message, url: link } : { text: link });
    return "shared";
  } catch (error) {
    // The second is a tap while an earlier sheet is open.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name)
      ? "closed"
      : "failed";
  }
}
