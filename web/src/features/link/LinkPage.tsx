import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRepeatShield } from "../../platform/repeats";
import { Link, navigate, useFragment, useTitle } from "../../platform/router";
import { Problem } from "../../ui/Problem";
import "../../styles/link.css";
import { useSeat } from "../../common/links/store";
import { Arrival } from "./Arrival";
import { LinkGames } from "./LinkGames";
import { LinkRoom } from "./LinkRoom";
import { PasteForm } from "./PasteForm";
import { pageFor } from "./sending";

const NO_SUCH_GAME =
  "This browser does not hold that game. This address opens it only where it is played: the link for your opponent comes from the Send button.";

function PasteScreen({ problem }: { problem: string }): JSX.Element {
  useTitle("Play by link");
  return (
    <div class="page stack link-page">
      <section class="card stack">
        <h1>Open a link</h1>
        <Problem text={problem} />
        <PasteForm onLink={(link) => navigate(pageFor(link))} />
        <p class="quiet">
          To start a game, choose By link on the <Link to="/">home page</Link>.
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
    return <Arrival key={code} code={code} onOpened={setNotice} unreadable={unreadable} />;
  }
  if (!seat) return <PasteScreen problem={id && NO_SUCH_GAME} />;
  const tell = (text: string): void => setNotice({ id, text });
  return (
    <LinkRoom key={id} seat={seat} message={notice.id === id ? notice.text : ""} tell={tell} />
  );
}
