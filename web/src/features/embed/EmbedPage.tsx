import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Subject } from "../../common/embedding/address";
import { ChallengeScreen } from "./ChallengeScreen";
import { SteppedGame } from "./SteppedGame";
import { useLoaded } from "./useLoaded";
import { Waiting } from "./Waiting";

function Exercise({ subject }: { subject: { puzzle: string } | { drill: string } }): JSX.Element {
  const { value, problem } = useLoaded("exercises", () => import("./exercises"));
  if (!value) return <Waiting problem={problem} />;
  return "puzzle" in subject ? (
    <value.EmbeddedPuzzle id={subject.puzzle} />
  ) : (
    <value.EmbeddedDrill id={subject.drill} />
  );
}

export function EmbedPage({ subject }: { subject?: Subject }): JSX.Element {
  if (!subject) return <Waiting problem={t`This address names no game, puzzle or drill.`} />;
  if ("game" in subject) return <SteppedGame game={subject.game} />;
  if ("challenge" in subject) return <ChallengeScreen challenge={subject.challenge} />;
  return <Exercise subject={subject} />;
}
