import type { JSX } from "preact";
import { published } from "../../common/studies/knowledge";
import { pathTo, startOf } from "../../common/studies/tree";
import type { Viewer } from "../../platform/api/study";
import { Choice } from "../../ui/Choice";
import type { Session } from "./useSession";

const VIEWERS: Record<Viewer, string> = {
  white: "White",
  black: "Black",
  spectator: "Spectator",
  referee: "Full",
};

function ViewNotice({ session }: { session: Session }): JSX.Element | null {
  const { tree, node, viewer, isPartial, edit } = session;
  if (isPartial)
    return <p class="notice">This view leaves out lines and notes that rest on other knowledge.</p>;
  if (viewer !== "referee") return null;
  if (startOf(tree, node) !== tree.fen)
    return (
      <p class="notice">
        This line supposes other marks than the game had, so it has only what was known in the view
        where it was tried.
      </p>
    );
  if (pathTo(tree, node).every((step) => tree.nodes[step]?.knownTo === "all")) return null;
  return (
    <div class="notice row field-row">
      <span class="grow">This line rests on marks, so other views leave it out.</span>
      <button onClick={() => edit(published)}>Show in all</button>
    </div>
  );
}

/** Whose knowledge of a Feint game's marks is shown. */
export function ViewChoice({ session }: { session: Session }): JSX.Element {
  const { viewer, look } = session;
  return (
    <>
      <Choice<Viewer>
        legend="View"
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
