import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isVariant } from "../../platform/api/traits";
import type { Variant } from "../../platform/api/types";
import { useRepeatShield } from "../../platform/repeats";
import { currentPath, dropFragment, fragment, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { useRetried } from "../../platform/useRetried";
import { DEFAULT_VARIANTS } from "../../variants/wording";
import { draftOf } from "./draft";
import { Editor } from "./Editor";
import { useDrafts } from "./useDrafts";
import { keyOf, validateFen } from "./validation";

export function EditorPage(): JSX.Element {
  useTitle(t`Board editor`);
  useRepeatShield();
  const [problem, setProblem] = useState("");
  const drafts = useDrafts(() => setProblem(""));
  const draft = drafts.draft && isVariant(drafts.draft.variant) ? drafts.draft : undefined;
  // A position that is still on its way gives way to whatever is built meanwhile.
  const retried = useRetried(draft ? keyOf(draft) : "", setProblem);
  const [isFollowingLink, setFollowingLink] = useState(() => fragment().has("variant"));

  /** Gives whether it was legal, once the referee has answered. With nothing on the board, a bad FEN `fallsBack` to the usual start. */
  async function loadFen(
    variant: Variant,
    fen: string,
    fallsBack = false,
  ): Promise<boolean | undefined> {
    const answer = await retried(async () => {
      const { position, reason } = await validateFen(variant, fen);
      if (position || !fallsBack) return { position, reason };
      return { ...(await validateFen(variant, "")), reason };
    });
    if (answer?.position) drafts.change(draftOf(answer.position));
    if (answer) setProblem(answer.reason);
    return answer && !answer.reason;
  }
  useEffect(() => {
    async function arrive(): Promise<void> {
      if (!currentPath().startsWith("/editor")) return;
      const [variant, isEmpty] = [fragment().get("variant"), !keys.editor.get()];
      // The link stays in the address until it is on the board, in case of a reload before that.
      if (
        isVariant(variant) &&
        (await loadFen(variant, fragment().get("fen") ?? "", isEmpty)) !== undefined
      )
        dropFragment();
      setFollowingLink(false);
    }
    if (!draft && !isVariant(fragment().get("variant"))) void loadFen(DEFAULT_VARIANTS.toStudy, "");
    void arrive();
    window.addEventListener("popstate", arrive);
    return () => window.removeEventListener("popstate", arrive);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a link is read once, on arrival
  }, []);

  if (!draft || isFollowingLink) return <p class="page quiet">{problem || t`Opening…`}</p>;
  return <Editor {...drafts} draft={draft} onLoad={loadFen} problem={problem} tell={setProblem} />;
}
