import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { noteLevelBeaten } from "../../common/progress/levels";
import { ask } from "../../platform/api/client";
import { levelDescriptions, variantIds } from "../../platform/api/traits";
import type { Summary } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { seatsOf } from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { isStudied } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";

const MOST_GAMES_AT_ONCE = 100;

/** A win is noted on the game's page, but a game may have ended while that was closed. */
async function noteHeldGames(): Promise<void> {
  const ids = keys.seats.get().flatMap(([id, holding]) => (seatsOf(holding).length > 0 ? id : []));
  for (let first = 0; first < ids.length; first += MOST_GAMES_AT_ONCE) {
    const some = ids.slice(first, first + MOST_GAMES_AT_ONCE).join(",");
    (await ask<{ games: Summary[] }>(`/games?ids=${some}`)).games.forEach(noteLevelBeaten);
  }
}

export function Levels(): JSX.Element {
  useRequest("held", noteHeldGames);
  const variants = variantIds().filter((id) => isStudied(id) || keys.levels(id).isStored());
  return (
    <section class="card stack" aria-label={t`Levels beaten`}>
      <h2>{t`Levels beaten`}</h2>
      {variants.map((variant) => (
        <div class="stack tight">
          {variantTitle(variant)}
          <ol class="levels" aria-label={variantTitle(variant)}>
            {levelDescriptions().map((_, index) => {
              const level = index + 1;
              const isBeaten = keys.levels(variant).get().includes(level);
              return (
                <li class={isBeaten ? "chip urgent" : "chip"}>
                  <span aria-hidden="true">{isBeaten ? `${level}✓` : level}</span>
                  <span class="unseen">
                    {isBeaten ? t`Level ${level}: beaten` : t`Level ${level}: not beaten`}
                  </span>
                </li>
              );
            })}
          </ol>
        </div>
      ))}
      <p class="quiet">{t`A win counts if you took no hint, and did not set up the position.`}</p>
    </section>
  );
}
