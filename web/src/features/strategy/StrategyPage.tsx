import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { numberText } from "../../platform/messages/intl";
import { Link, useTitle } from "../../platform/router";
import { FreeGames } from "../../variants/FreeGames";
import { GUIDES, STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import type { Survey } from "../../variants/survey";
import { VariantTabs } from "../../variants/VariantTabs";
import { variantTitle } from "../../variants/wording";
import { Openings } from "./Openings";
import { MarkWorths, PieceWorths } from "./Worths";

const ENDINGS: Record<string, string> = {
  checkmate: t`Checkmate`,
  stalemate: t`Stalemate`,
  throne: t`Throne`,
  repetition: t`Repetition`,
  "no-progress": t`No progress`,
  "insufficient-material": t`Insufficient material`,
};

function Endings({ survey: { endings, white } }: { survey: Survey }): JSX.Element {
  const total = numberText(white.games);
  return (
    <table>
      <tr>
        <th>{t`Ending`}</th>
        <th colSpan={2}>{t`Of ${total} games`}</th>
      </tr>
      {Object.entries(endings)
        .sort(([, a], [, b]) => b - a)
        .map(([reason, games]) => (
          <tr>
            <td>{ENDINGS[reason]}</td>
            <td>{numberText(games)}</td>
            <td>
              <span class="bar" style={{ width: `${(games / white.games) * 8}rem` }} />
            </td>
          </tr>
        ))}
    </table>
  );
}

export function StrategyPage({ variant }: { variant: StudiedVariant }): JSX.Element {
  const game = variantTitle(variant);
  const title = t`${game} strategy`;
  useTitle(title);
  const { strategy } = GUIDES[variant];
  const { free, forced, marks, onPieces, onEndings } = strategy;
  const { medianMoves } = forced;
  return (
    <article class="page prose">
      <VariantTabs section="strategy" variants={STUDIED_VARIANTS} current={variant} />
      <h1>{title}</h1>
      <p class="lead">
        <FreeGames strategy={strategy} /> {t`Each ± is a 95% interval.`}
      </p>
      <h2>{t`Openings`}</h2>
      <Openings variant={variant} />
      <h2>{t`What the pieces are worth`}</h2>
      <PieceWorths worths={free.worths} />
      <p class="quiet">
        {marks
          ? t`In marked pawns, fitted to how often a lead in material went on to win.`
          : t`In pawns, fitted to how often a lead in material went on to win.`}
      </p>
      <p>{onPieces}</p>
      {marks && (
        <>
          <h2>{t`What a mark is worth`}</h2>
          <MarkWorths byPiece={marks.byPiece} />
          <p>{marks.advice}</p>
        </>
      )}
      <h2>{t`How games end`}</h2>
      <Endings survey={forced} />
      <p>
        {t`The games of the second test were played to the end, and half were over by move ${medianMoves}.`}{" "}
        {onEndings}
      </p>
      <p>
        <Trans>
          Practise with the <Link to="/learn">lessons</Link> and the{" "}
          <Link to={`/puzzles/${variant}`}>puzzles</Link>.
        </Trans>
      </p>
    </article>
  );
}
