import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { resultsOf } from "../../platform/api/traits";
import { Link } from "../../platform/router";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { EntrantName } from "./EntrantName";
import { entrantsById, scoreText, type ClubEvent, type Pairing } from "./event";
import { RoundStart } from "./RoundStart";
import type { EventSession } from "./useEvent";

interface TableProps {
  event: ClubEvent;
  round: number;
  /** Draws the result of a board that is not a bye. */
  result?: (pairing: Pairing, board: number) => JSX.Element | string;
  /** The boards to show, counting from 0. */
  slice?: [number, number];
}

export function PairingsTable({
  event,
  round,
  result,
  slice = [0, Infinity],
}: TableProps): JSX.Element {
  const entrants = entrantsById(event);
  return (
    <table class="figures-table pairings">
      <thead>
        <tr>
          <th>{t`Board`}</th>
          <th class="name">{t`White`}</th>
          <th>{t`Result`}</th>
          <th class="name">{t`Black`}</th>
        </tr>
      </thead>
      <tbody>
        {event.rounds[round - 1]?.slice(...slice).map((pairing, index) => {
          const board = slice[0] + index + 1;
          return (
            <tr key={board}>
              <td>{pairing.black !== null && board}</td>
              <td class="name">
                <EntrantName of={entrants.get(pairing.white)} />
              </td>
              <td class="score">
                {pairing.black === null || !result
                  ? scoreText(pairing.result)
                  : result(pairing, board)}
              </td>
              <td class="name">
                <EntrantName of={entrants.get(pairing.black)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const FORFEITS = {
  "+-": t`Black was absent`,
  "-+": t`White was absent`,
  "--": t`Both were absent`,
};

function ResultDialog(props: {
  session: EventSession;
  round: number;
  board: number;
  onClose: () => void;
}): JSX.Element {
  const { session, round, board, onClose } = props;
  const { event, post } = session;
  const pairing = event.rounds[round - 1]?.[board - 1];
  const entrants = entrantsById(event);
  const white = <EntrantName of={entrants.get(pairing?.white ?? 0)} />;
  const black = <EntrantName of={entrants.get(pairing?.black ?? 0)} />;
  function button(result: string, label: string): JSX.Element {
    function choose(): void {
      onClose();
      void post("results", { round, board, result }, "organiser");
    }
    return (
      <button class={result === pairing?.result ? "primary" : undefined} onClick={choose}>
        {label}
      </button>
    );
  }
  return (
    <Dialog title={t`Round ${round}, board ${board}`} onCancel={onClose}>
      <p class="address">
        <Trans>
          {white} against {black}
        </Trans>
      </p>
      {pairing?.game && (
        <p class="quiet">
          {pairing.result
            ? t`This changes the standings, and no rating.`
            : event.rated
              ? t`Once both sides have moved, their game is still played out, and rated by its own result.`
              : t`This ends their game.`}
        </p>
      )}
      <div class="row actions">
        {resultsOf(event.variant).map((result) =>
          button(result, scoreText(result as Pairing["result"])),
        )}
      </div>
      {Object.entries(FORFEITS).map(([result, label]) => button(result, label))}
      {pairing?.result &&
        !pairing.game &&
        round === event.rounds.length &&
        button("*", t`No result yet`)}
    </Dialog>
  );
}

export function Pairings({ session }: { session: EventSession }): JSX.Element {
  const { event, isOrganiser } = session;
  const latest = event.rounds.length;
  /** A new round takes the place of any that was chosen before it. */
  const [chosen, setChosen] = useState({ round: 0, latest: 0 });
  const round = chosen.latest === latest ? chosen.round : latest;
  const [edited, setEdited] = useState<{ round: number; board: number }>();

  function result({ result, game }: Pairing, board: number): JSX.Element {
    const score = scoreText(result);
    return (
      <>
        {isOrganiser && (
          <button
            aria-label={
              score ? t`Result of board ${board}: ${score}` : t`Result of board ${board}: enter`
            }
            onClick={() => setEdited({ round, board })}
          >
            {score || t({ message: "Enter", context: "a result" })}
          </button>
        )}
        {game ? (
          <Link to={`/game/${game}`}>
            {(!isOrganiser && score) || (result ? t`Game` : t`Watch`)}
          </Link>
        ) : (
          !isOrganiser && score
        )}
      </>
    );
  }
  return (
    <section class="card stack" aria-label={t`Pairings`}>
      <div class="row heading">
        <h2>{t`Pairings`}</h2>
        <Select
          label={t`Round`}
          options={event.rounds.map((_, index) => [String(index + 1), String(index + 1)])}
          chosen={String(round)}
          onChoose={(value) => setChosen({ round: Number(value), latest })}
        />
      </div>
      <PairingsTable event={event} round={round} result={result} />
      <RoundStart event={event} round={round} />
      <Link to={`/events/${event.id}/print?round=${round}`}>{t`Print this round`}</Link>
      {edited && (
        <ResultDialog session={session} {...edited} onClose={() => setEdited(undefined)} />
      )}
    </section>
  );
}
