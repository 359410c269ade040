import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Challenge } from "../../common/embedding/address";
import { Select } from "../../ui/Select";
import { StudyLayout } from "../../ui/StudyLayout";
import { AppLink } from "./AppLink";
import { StillBoard } from "./StillBoard";
import { useLoaded, usePosition } from "./useLoaded";
import { Waiting } from "./Waiting";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const USUAL_LEVEL = 4;

/** The first position. No game is made, and no engine is loaded, until the visitor asks to play. */
export function ChallengeScreen({ challenge }: { challenge: Challenge }): JSX.Element {
  const { variant, color, title } = challenge;
  const [level, setLevel] = useState(LEVELS.find((it) => it === challenge.level) ?? USUAL_LEVEL);
  const [isPlaying, setPlaying] = useState(false);
  // Each side marks its own pieces, so the game may start from no secret.
  const start = usePosition({ ...challenge, viewer: "spectator" });
  const loaded = useLoaded(isPlaying ? "game" : undefined, () => import("./ComputerGame"));
  if (!start.value) return <Waiting problem={start.problem} />;
  if (isPlaying) {
    if (!loaded.value) return <Waiting problem={loaded.problem} />;
    const fen = challenge.fen || challenge.moves.length > 0 ? start.value.fen : undefined;
    const { ComputerGame } = loaded.value;
    return (
      <ComputerGame terms={{ variant, fen, color, level }} onLeave={() => setPlaying(false)} />
    );
  }
  return (
    <StudyLayout
      class="still"
      board={<StillBoard position={start.value} bottom={color} />}
      action={
        <button class="primary" onClick={() => setPlaying(true)}>
          {t`Play the computer`}
        </button>
      }
    >
      {title && <h1>{title}</h1>}
      <Select
        label={t`Level`}
        options={LEVELS.map((it) => [String(it), String(it)])}
        chosen={String(level)}
        onChoose={(chosen) => setLevel(Number(chosen))}
      />
      <p>{color === "white" ? t`You play White.` : t`You play Black.`}</p>
      <AppLink to={`/rules/${variant}`} />
    </StudyLayout>
  );
}
