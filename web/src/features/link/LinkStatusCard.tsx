import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { encode } from "../../common/links/format";
import { hasDraws } from "../../common/links/referee";
import {
  idOf,
  stageOf,
  withAction,
  withDrawOffer,
  withoutDraft,
  type Seat,
  type Step,
} from "../../common/links/seat";
import { linkIn, receive, seal, unseal } from "../../common/links/store";
import { nextAuthor } from "../../common/links/transcript";
import type { Table } from "../../common/table/table";
import type { Review } from "../../common/table/useReview";
import { endingText } from "../../platform/messages/endings";
import { colorName } from "../../platform/names";
import { useRequest } from "../../platform/useRequest";
import { eventText, resultText, sentence, winnerOf } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { SharedLink } from "../../ui/SharedLink";
import { PasteDialog } from "./PasteDialog";
import { recordOf } from "./record";
import { RecordButtons } from "./RecordButtons";
import { SendFile } from "./SendFile";
import { deliver, messageFor, useLinkStart } from "./sending";
import { adviceFor, linkHeadline } from "./wording";

interface Props {
  table: Table;
  seat: Seat;
  review: Review;
  change: (step: Step) => Promise<void>;
}

/** Where the game stands, and the buttons for what comes next. */
export function LinkStatusCard({ table, seat, review, change }: Props): JSX.Element {
  const { game, draft, me } = seat;
  const stage = stageOf(seat);
  const [dialog, setDialog] = useState<"link" | "paste" | "resign" | "draw">();
  /** The turn whose link has gone to the clipboard. */
  const [copiedTurn, setCopiedTurn] = useState<number>();
  const { answer: record } = useRequest(stage === "finished" ? game.id : undefined, () =>
    recordOf(game, seat.created),
  );
  const start = useLinkStart();
  const close = (): void => setDialog(undefined);

  async function send(): Promise<void> {
    // Sealed first, since a phone may end the page while the messenger is open.
    const sent = seal(seat);
    if (!sent) return;
    table.tell("");
    const delivery = await deliver(messageFor(encode(sent), start));
    if (delivery === "closed") unseal(seat);
    if (delivery === "copied") setCopiedTurn(sent.turns.length);
    if (delivery === "failed") setDialog("link");
  }

  function concede(concedes: "resign" | "draw"): void {
    close();
    void change((latest) => withAction(latest, { concedes }));
  }

  const isLastMine = nextAuthor(game) !== me;
  const again = isLastMine && <button onClick={() => setDialog("link")}>{t`Send again`}</button>;
  const paste = (name: string): JSX.Element => (
    <button class="primary" onClick={() => setDialog("paste")}>
      {name}
    </button>
  );
  const buttons = {
    marking: undefined,
    behind: undefined,
    moving: (
      <>
        {seat.isRestored && paste(t`Paste a link`)}
        {game.offersDraw && <button onClick={() => setDialog("draw")}>{t`Accept draw`}</button>}
        <button class="resign" onClick={() => setDialog("resign")}>
          <Trans>Resign</Trans>
        </button>
      </>
    ),
    sending: (
      <>
        <ActionButton class="primary send" action={send}>
          <Trans>Send</Trans>
        </ActionButton>
        {draft && <ActionButton action={() => change(withoutDraft)}>{t`Undo`}</ActionButton>}
        {draft && hasDraws(game) && !draft.ending && (
          <button
            aria-pressed={draft.offersDraw}
            onClick={() => change((latest) => withDrawOffer(latest, !draft.offersDraw))}
          >
            <Trans>Offer draw</Trans>
          </button>
        )}
      </>
    ),
    waiting: (
      <>
        {paste(t`Paste their link`)}
        {again}
      </>
    ),
    finished: (
      <>
        {record && <RecordButtons id={idOf(seat)} record={record} bottom={me} tell={table.tell} />}
        {again}
      </>
    ),
  };

  const isOffered = (draft ?? game).offersDraw;
  const offer =
    stage === "moving"
      ? t`They offer a draw. To decline it, move.`
      : t`You offer a draw with this move.`;
  const isCopied = copiedTurn === game.turns.length;
  const event = eventText(review.past ?? table.game, me);
  const { ending } = game;
  const side = colorName(me);
  const mood = ending && winnerOf(ending.result) === me ? "won" : "";
  return (
    <section class={`card stack status by-link ${ending ? "over" : ""} ${mood}`}>
      <h2>
        {linkHeadline(seat, table)}
        {ending && <span class="result">{resultText(ending.result)}</span>}
      </h2>
      <div key={stage} class="row actions">
        {buttons[stage]}
      </div>
      <Problem text={review.problem || table.message || (seat.foul ? sentence(seat.foul) : "")} />
      <div aria-live="polite" class="stack tight">
        {isCopied && (
          <p class="copied">
            <Trans>Link copied. Paste it to your opponent.</Trans>
          </p>
        )}
        {isOffered && <p class="offer">{offer}</p>}
        <p>{[ending && sentence(endingText(ending)), adviceFor(seat)].filter(Boolean).join(" ")}</p>
        <p class={(review.past ?? table.game).lastMove?.target ? "event attempt" : "event"}>
          {event}
        </p>
      </div>
      {isLastMine && game.turns.length === 1 && <SendFile />}
      {(stage === "waiting" || (stage === "moving" && seat.isRestored)) && (
        <PasteDialog
          receive={(text) => receive(idOf(seat), linkIn(text, idOf(seat)))}
          isOpen={dialog === "paste"}
          onClose={close}
          tell={table.tell}
        />
      )}
      {dialog === "link" && isLastMine && (
        <Dialog title={t`Send this to your opponent`} cancelLabel={t`Close`} onCancel={close}>
          <SharedLink label={t`Your link`} url={messageFor(encode(game), start)} />
        </Dialog>
      )}
      {(dialog === "resign" || dialog === "draw") && (
        <Dialog
          title={dialog === "resign" ? t`Resign as ${side}?` : t`Agree to a draw?`}
          onCancel={close}
        >
          <button class="danger" onClick={() => concede(dialog)}>
            {dialog === "resign" ? t`Yes, resign` : t`Yes, draw`}
          </button>
        </Dialog>
      )}
    </section>
  );
}
