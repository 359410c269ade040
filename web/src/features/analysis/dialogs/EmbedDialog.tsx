import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Subject } from "../../../common/embedding/address";
import { EmbedCode } from "../../../common/embedding/EmbedCode";
import { titleOf } from "../../../common/studies/tags";
import { explore, type Explored, type Place } from "../../../platform/api/study";
import { traitsOf } from "../../../platform/api/traits";
import { useRequest } from "../../../platform/useRequest";
import "../../../styles/share.css";
import { Choice } from "../../../ui/Choice";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import { variantTitle } from "../../../variants/wording";
import { shownGameOf } from "../shownGame";
import type { Session } from "../useSession";

const KINDS = {
  game: t`This game, to step through`,
  challenge: t`This position, against the computer`,
};

type Kind = keyof typeof KINDS;

interface Props {
  session: Session;
  place: Place;
  position: Explored;
  onClose: () => void;
}

export function EmbedDialog({ session, place, position, onClose }: Props): JSX.Element {
  const [kind, setKind] = useState<Kind>("game");
  const { answer, isCurrent, problem } = useRequest(kind, async (): Promise<Subject> => {
    if (kind === "game") return { game: await shownGameOf(session) };
    const { variant } = place;
    const seen = await explore({ ...place, viewer: "spectator", keepSecrets: true });
    const fen = seen.fen === traitsOf(variant).startFen ? "" : seen.fen;
    return {
      challenge: { variant, fen, moves: [], color: session.bottom, title: variantTitle(variant) },
    };
  });
  return (
    <Dialog title={t`Embed in a page`} cancelLabel={t`Close`} onCancel={onClose}>
      {position.result === "*" && (
        <Choice
          legend={t`What to embed`}
          class="segments sentences"
          values={Object.keys(KINDS) as Kind[]}
          label={(each) => KINDS[each]}
          chosen={kind}
          onChoose={setKind}
        />
      )}
      {answer && isCurrent && <EmbedCode subject={answer} title={titleOf(session.tree)} />}
      <Problem text={problem} />
    </Dialog>
  );
}
