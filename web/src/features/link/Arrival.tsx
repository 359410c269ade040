import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { decode, encode } from "../../common/links/format";
import { idOf } from "../../common/links/seat";
import { acceptInvitation, pageOf, receive, seatFor } from "../../common/links/store";
import { Refusal, type Transcript } from "../../common/links/transcript";
import { isVariant } from "../../platform/api/traits";
import { redirect } from "../../platform/router";
import { useRequest } from "../../platform/useRequest";
import { resultText, sentence } from "../../platform/words";
import { Problem } from "../../ui/Problem";
import { variantTitle } from "../../variants/wording";
import { InvitationCard, NoSeatCard, NOT_PLAYED_HERE } from "./ArrivalCards";
import { recordOf } from "./record";
import { RecordButtons } from "./RecordButtons";

function Invitation({ link }: { link: Transcript }): JSX.Element {
  async function accept(): Promise<void> {
    await acceptInvitation(link);
    redirect(pageOf(link.id));
  }
  return (
    <InvitationCard terms={link} code={encode(link)} accept={accept}>
      <p>{t`After each move you send your opponent a link, and there is no clock.`}</p>
    </InvitationCard>
  );
}

/** A link of a game in which this browser has no seat. */
function Elsewhere({ link }: { link: Transcript }): JSX.Element {
  const { answer: record, problem } = useRequest(link.id, () => recordOf(link));
  const [failure, tell] = useState("");
  const [game, result] = [variantTitle(link.variant), resultText(record?.result ?? "*")];
  return (
    <>
      {record && (
        <section class="card stack">
          <h2>{t`A finished game of ${game}: ${result}`}</h2>
          <div class="row actions">
            <RecordButtons id={link.id} record={record} tell={tell} />
          </div>
        </section>
      )}
      <Problem text={failure || problem} />
      <NoSeatCard code={encode(link)} />
    </>
  );
}

function read(code: string): Transcript | string {
  try {
    const link = decode(code);
    return isVariant(link.variant) ? link : NOT_PLAYED_HERE;
  } catch (error) {
    return sentence(error);
  }
}

export interface ArrivalProps {
  code: string;
  /** With the reason why the link was refused, or "". */
  onOpened: (notice: { id: string; text: string }) => void;
  unreadable: (problem: string) => JSX.Element;
}

/** Opens the link in the address. A game's own page then takes its place, so Back does not open it again. */
export function Arrival({ code, onOpened, unreadable }: ArrivalProps): JSX.Element {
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
  if (seat) return <p class="page quiet">{problem || t`Opening the link…`}</p>;
  return (
    <div class="page stack link-page">
      {link.turns.length === 1 ? <Invitation link={link} /> : <Elsewhere link={link} />}
    </div>
  );
}
