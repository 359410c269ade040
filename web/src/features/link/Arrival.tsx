import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decode } from "../../common/links/format";
import { idOf } from "../../common/links/seat";
import { acceptInvitation, pageOf, receive, seatFor } from "../../common/links/store";
import { Refusal, type Transcript } from "../../common/links/transcript";
import { isVariant } from "../../platform/api/traits";
import { Link, redirect, useTitle } from "../../platform/router";
import { useRequest } from "../../platform/useRequest";
import { capital, other, resultText, sentence } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Diagram } from "../../ui/board/Diagram";
import { CopyField } from "../../ui/CopyField";
import { Problem } from "../../ui/Problem";
import { variantTitle } from "../../variants/wording";
import { recordOf } from "./record";
import { RecordButtons } from "./RecordButtons";
import { messageFor } from "./sending";

function Invitation({ link }: { link: Transcript }): JSX.Element {
  useTitle("An invitation");
  const [problem, setProblem] = useState("");
  const accept = (): Promise<void> =>
    acceptInvitation(link).then(
      () => redirect(pageOf(link.id)),
      (error: unknown) => setProblem(sentence(error)),
    );
  return (
    <section class="card stack">
      <h1>You are invited to {variantTitle(link.variant)}</h1>
      <p>
        You play {capital(other(link.host))}. After each move you send your opponent a link, and
        there is no clock. <Link to={`/rules/${link.variant}`}>Rules</Link>
      </p>
      {link.start && (
        <figure>
          <Diagram variant={link.variant} fen={link.start.fen} />
          <figcaption>The game starts from this position.</figcaption>
        </figure>
      )}
      <ActionButton class="primary big" action={accept}>
        Accept
      </ActionButton>
      <Problem text={problem} />
      <p class="quiet">
        The game is kept only in the browser where you accept. If this is a messenger's own browser
        or a private window, copy the link and open it in your usual one first.
      </p>
      <CopyField label="This link" text={messageFor(link)} />
    </section>
  );
}

/** A link of a game in which this browser has no seat. */
function Elsewhere({ link }: { link: Transcript }): JSX.Element {
  useTitle("Play by link");
  const { answer: record, problem } = useRequest(link.id, () => recordOf(link));
  const [failure, tell] = useState("");
  return (
    <>
      {record && (
        <section class="card stack">
          <h2>
            A finished game of {variantTitle(link.variant)}: {resultText(record.result)}
          </h2>
          <div class="row actions">
            <RecordButtons id={link.id} record={record} bottom="white" tell={tell} />
          </div>
        </section>
      )}
      <section class="card stack">
        <h1>This browser has no seat in this game</h1>
        <p>
          A game by link is kept only in the browser where you began or accepted it. Messengers
          often open links in a browser of their own.
        </p>
        <p>
          Nothing is lost. Copy the link, open Toothless where you play this game, and choose{" "}
          <strong>Paste a link</strong>.
        </p>
        <CopyField label="This link" text={messageFor(link)} />
        <Problem text={failure || problem} />
      </section>
    </>
  );
}

function read(code: string): Transcript | string {
  try {
    const link = decode(code);
    return isVariant(link.variant) ? link : "This link is for a game that is not played here.";
  } catch (error) {
    return sentence(error);
  }
}

interface Props {
  code: string;
  /** With the reason why the link was refused, or "". */
  onOpened: (notice: { id: string; text: string }) => void;
  unreadable: (problem: string) => JSX.Element;
}

/** Opens the link in the address. A game's own page then takes its place, so Back does not open it again. */
export function Arrival({ code, onOpened, unreadable }: Props): JSX.Element {
  const [link] = useState(() => read(code));
  const seat = typeof link === "string" ? undefined : seatFor(link);
  const id = seat && idOf(seat);
  const { answer, problem } = useRequest(id, async () => {
    if (!id || typeof link === "string") return undefined;
    try {
      await receive(id, link);
      return { id, text: "" };
    } catch (error) {
      if (error instanceof Refusal) return { id, text: sentence(error) };
      throw error;
    }
  });
  useEffect(() => {
    if (!answer) return;
    onOpened(answer);
    redirect(pageOf(answer.id));
  }, [answer, onOpened]);

  if (typeof link === "string") return unreadable(link);
  if (seat) return <p class="page quiet">{problem || "Opening the link…"}</p>;
  return (
    <div class="page stack link-page">
      {link.turns.length === 1 ? <Invitation link={link} /> : <Elsewhere link={link} />}
    </div>
  );
}
