import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRepeatShield } from "../../platform/repeats";
import { Link, navigate, useFragment, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { onDemand } from "../../ui/onDemand";
import { Problem } from "../../ui/Problem";
import "../../styles/link.css";
import { liveCodesIn, startsLive } from "../../common/links/code";
import { encode } from "../../common/links/format";
import { linkIn, useSeat } from "../../common/links/store";
import { Arrival } from "./Arrival";
import { LinkGames } from "./LinkGames";
import { LinkRoom } from "./LinkRoom";
import { PasteForm } from "./PasteForm";
import { pageFor } from "./sending";

const LiveArrival = onDemand(async () => (await import("./live/pages")).LiveArrival);
const LiveRoom = onDemand(async () => (await import("./live/pages")).LiveRoom);

const NO_SUCH_GAME = t`This browser does not hold that game. This address opens it only where it is played: the link for your opponent comes from the Send button.`;

function PasteScreen({ problem }: { problem: string }): JSX.Element {
  useTitle(t`Play by link`);
  return (
    <div class="page stack link-page">
      <section class="card stack">
        <h1>{t`Open a link`}</h1>
        <Problem text={problem} />
        <PasteForm
          onText={(text) => navigate(pageFor(liveCodesIn(text) || encode(linkIn(text))))}
        />
        <p class="quiet">
          <Trans>
            To start a game, go to the <Link to="/">home page</Link>.
          </Trans>
        </p>
      </section>
      <LinkGames offersPaste={false} />
    </div>
  );
}

export function LinkPage(): JSX.Element {
  useRepeatShield();
  const parts = useFragment();
  const [code, id] = [parts.get("g"), parts.get("game") ?? ""];
  const seat = useSeat(id);
  /** Why the link that led to this game was refused. */
  const [notice, setNotice] = useState({ id: "", text: "" });
  if (code !== null) {
    const unreadable = (problem: string): JSX.Element => <PasteScreen problem={problem} />;
    const Opener = startsLive(code) ? LiveArrival : Arrival;
    return <Opener key={code} code={code} onOpened={setNotice} unreadable={unreadable} />;
  }
  const tell = (text: string): void => setNotice({ id, text });
  const message = notice.id === id ? notice.text : "";
  if (seat) return <LinkRoom key={id} seat={seat} message={message} tell={tell} />;
  if (keys.liveSeat(id).get()) return <LiveRoom key={id} id={id} message={message} tell={tell} />;
  return <PasteScreen problem={id && NO_SUCH_GAME} />;
}
