import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { published } from "../../common/studies/knowledge";
import { pathTo, startOf } from "../../common/studies/tree";
import type { Viewer } from "../../platform/api/study";
import { Choice } from "../../ui/Choice";
import type { Session } from "./useSession";

const VIEWERS: Record<Viewer, string> = {
  white: t`White`,
  black: t`Black`,
  spectator: t`Spectator`,
  referee: t`Full`,
};

function ViewNotice({ session }: { session: Session }): JSX.Element | null {
  const { tree, node, viewer, isPartial, edit } = session;
  if (isPartial)
    return (
      <p class="notice">
        <Trans>This view leaves out lines and notes that rest on other knowledge.</Trans>
      </p>
    );
  if (viewer !== "referee") return null;
  if (startOf(tree, node) !== tree.fen)
    return (
      <p class="notice">
        <Trans>
          This line supposes other marks than the game had, so it has only what was known in the
          view where it was tried.
        </Trans>
      </p>
    );
  if (pathTo(tree, node).every((step) => tree.nodes[step]?.knownTo === "all")) return null;
  return (
    <div class="notice row field-row">
      <span class="grow">
        <Trans>This line rests on marks, so other views leave it out.</Trans>
      </span>
      <button onClick={() => edit(published)}>{t`Show in all`}</button>
    </div>
  );
}

/** Whose knowledge of a Feint game's marks is shown. */
export function ViewChoice({ session }: { session: Session }): JSX.Element {
  const { viewer, look } = session;
  return (
    <>
      <Choice<Viewer>
        legend={t`View`}
        class="segments view-choice"
        values={Object.keys(VIEWERS) as Viewer[]}
        chosen={viewer}
        label={(value) => VIEWERS[value]}
        onChoose={(chosen) => look({ viewer: chosen })}
      />
      <ViewNotice session={session} />
    </>
  );
}
