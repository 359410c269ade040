import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { EmbedButton } from "../../common/embedding/EmbedButton";
import { DRILL_KINDS, type DrillKind } from "../../common/progress/answers";
import { drillName, DrillStanding } from "../../common/progress/DrillStanding";
import { recordFirst } from "../../common/progress/tries";
import { DrillBoard } from "../../common/solving/DrillBoard";
import { loadDrills, type Drill } from "../../common/solving/drills";
import { Opening } from "../../common/solving/Opening";
import { Link, navigate, redirect, useTitle } from "../../platform/router";
import { keys, tabKeys } from "../../platform/storage/keys";
import { useRequest } from "../../platform/useRequest";
import { Choice } from "../../ui/Choice";
import { GUIDES } from "../../variants/guides";
import { DEFAULT_VARIANTS } from "../../variants/wording";

/** It shares a row with up to three choices, or with the slider. */
const SKIP = t({ message: "Skip", context: "short" });

const pathOf = ({ kind, id }: Drill): string => `/drills/${kind}/${id}`;

/** One that this tab has not passed, or passed longest ago; and among those, one not yet tried. */
function nextDrill(drills: Drill[]): Drill | undefined {
  const [passed, tried] = [tabKeys.passedDrills.get(), keys.drills.get()];
  return [...drills].sort(
    (a, b) =>
      passed.indexOf(a.id) - passed.indexOf(b.id) || Number(a.id in tried) - Number(b.id in tried),
  )[0];
}

function Kinds({ drill: { kind, id } }: { drill: Drill }): JSX.Element {
  const variant = DEFAULT_VARIANTS.toDrill;
  const lesson = GUIDES[variant].lessons.find(({ drill }) => drill === kind);
  return (
    <section class="card stack" aria-label={t`Choose drills`}>
      <Choice<DrillKind>
        legend={t`Kind of drill`}
        values={DRILL_KINDS}
        chosen={kind}
        label={drillName}
        onChoose={(chosen) => navigate(`/drills/${chosen}`)}
      />
      <DrillStanding kind={kind} />
      <div class="row">
        <Link to={`/learn/${variant}/${lesson?.id}`}>{t`Take the lesson`}</Link>
        <Link to="/progress" class="grow">{t`Your progress`}</Link>
        <EmbedButton subject={{ drill: id }} />
      </div>
    </section>
  );
}

/** The drill is in the address, and so outlasts a reload and Back. */
export function DrillsPage({ kind, id }: { kind: DrillKind; id?: string }): JSX.Element {
  useTitle(t`Drills`);
  const { answer, isCurrent, problem } = useRequest(kind, () => loadDrills(kind));
  const drills = (isCurrent && answer) || [];
  const drill = drills.find((each) => each.id === id) ?? nextDrill(drills);
  const [standIn, setStandIn] = useState<string>();
  useLayoutEffect(() => {
    if (!drill || drill.id === id) return;
    setStandIn(id && drill.id);
    redirect(pathOf(drill));
  }, [drill, id]);
  if (!drill) return <Opening problem={problem} />;

  const advance = (): void => {
    tabKeys.passedDrills.update((old) => [...old.filter((each) => each !== drill.id), drill.id]);
    navigate(pathOf(nextDrill(drills) ?? drill));
  };
  return drill.id !== id ? (
    <Opening problem="" />
  ) : (
    <DrillBoard
      drill={drill}
      notice={standIn === id ? t`There is no such drill, so here is another.` : ""}
      onResult={(given) => recordFirst(keys.drills, drill.id, given)}
      next={(isAnswered) => ({ label: isAnswered ? t`Next drill` : SKIP, go: advance })}
    >
      <Kinds drill={drill} />
    </DrillBoard>
  );
}
