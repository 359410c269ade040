import { ask } from "./api/client";
import { HAS_SERVER } from "./edition";
import { addressOf } from "./router";
import { useRequest } from "./useRequest";

/**
 * The address of a page for other devices, which may not be the one that this browser uses. There
 * is none until the server has answered, or failed to.
 */
export function usePublicAddress(page: string): string | undefined {
  const { answer, problem } = useRequest(HAS_SERVER ? "address" : undefined, () =>
    ask<{ url: string | null }>("/address"),
  );
  if (HAS_SERVER && !answer && !problem) return undefined;
  return answer?.url ? answer.url + page : addressOf(page);
}
