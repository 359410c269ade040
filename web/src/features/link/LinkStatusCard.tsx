import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
import { seal, unseal } from "../../common/links/store";
import { nextAuthor } from "../../common/links/transcript";
import type { Table } from "../../common/table/table";
import type { Review } from "../../common/table/useReview";
import { useRequest } from "../../platform/useRequest";
import { capital, eventText, resultText, sentence, winnerOf } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { SharedLink } from "../../ui/SharedLink";
import { PasteDialog } from "./PasteDialog";
import { recordOf } from "./record";
import { RecordButtons } from "./RecordButtons";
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
    const delivery = await deliver(messageFor(sent, start));
    if (delivery === "closed") unseal(seat);
    if (delivery === "copied") setCopiedTurn(sent.turns.length);
    if (delivery === "failed") setDialog("link");
  }

  function concede(concedes: "resign" | "draw"): void {
    close();
    void change((latest) => withAction(latest, { concedes }));
  }

  const isLastMine = nextAuthor(game) !== me;
  const again = isLastMine && <button onClick={() => setDialog("link")}>Send again</button>;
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
        {seat.isRestored && paste("Paste a link")}
        {game.offersDraw && <button onClick={() => setDialog("draw")}>Accept draw</button>}
        <button class="resign" onClick={() => setDialog("resign")}>
          Resign
        </button>
      </>
    ),
    sending: (
      <>
        <ActionButton class="primary send" action={send}>
          Send
        </ActionButton>
        {draft && <ActionButton action={() => change(withoutDraft)}>Undo</ActionButton>}
        {draft && hasDraws(game) && !draft.ending && (
          <button
            aria-pressed={draft.offersDraw}
            onClick={() => change((latest) => withDrawOffer(latest, !draft.offersDraw))}
          >
            Offer draw
          </button>
        )}
      </>
    ),
    waiting: (
      <>
        {paste("Paste their link")}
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
      ? "They offer a draw. To decline it, move."
      : "You offer a draw with this move.";
  const isCopied = copiedTurn === game.turns.length;
  const event = eventText(review.past ?? table.game, me);
  const { ending } = game;
  const mood = ending && winnerOf(ending.result) === me ? "over won" : "over";
  return (
    <section class={`card stack status by-link ${ending ? mood : ""}`}>
      <h2>
        {linkHeadline(seat, table)}
        {ending && <span class="result">{resultText(ending.result)}</span>}
      </h2>
      <div key={stage} class="row actions">
        {buttons[stage]}
      </div>
      <Problem text={review.problem || table.message || (seat.foul ? sentence(seat.foul) : "")} />
      <div aria-live="polite" class="stack tight">
        {isCopied && <p class="copied">Link copied. Paste it to your opponent.</p>}
        {isOffered && <p class="offer">{offer}</p>}
        <p>{[ending && sentence(ending.ending), adviceFor(seat)].filter(Boolean).join(" ")}</p>
        <p class={(review.past ?? table.game).lastMove?.target ? "event attempt" : "event"}>
          {event}
        </p>
      </div>
      {(stage === "waiting" || (stage === "moving" && seat.isRestored)) && (
        <PasteDialog
          id={idOf(seat)}
          isOpen={dialog === "paste"}
          onClose={close}
          tell={table.tell}
        />
      )}
      {dialog === "link" && isLastMine && (
        <Dialog title="Send this to your opponent" cancelLabel="Close" onCancel={close}>
          <SharedLink label="Your link" url={messageFor(game, start)} />
        </Dialog>
      )}
      {(dialog === "resign" || dialog === "draw") && (
        <Dialog
          title={dialog === "resign" ? `Resign as ${capital(me)}?` : "Agree to a draw?"}
          onCancel={close}
        >
          <button class="danger" onClick={() => concede(dialog)}>
            Yes, {dialog}
          </button>
        </Dialog>
      )}
    </section>
  );
}
