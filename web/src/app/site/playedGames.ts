// The part of a backup that only this edition has.
import { t } from "@lingui/macro";
import type { PlayedGames } from "../../features/backup/backup";
import { placeFor } from "../../features/backup/versions";
import { storageProblem } from "../../platform/local/gameStore";
import { host } from "../../platform/local/localBackend";
import { isWithin, type PlayedGame } from "../../platform/local/merging";
import { Refusal } from "../../platform/local/program";

async function checked(games: object[]): Promise<PlayedGame[]> {
  for (const [index, game] of games.entries()) {
    await host.check(JSON.stringify(game)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const [number, cause] = [index + 1, error.message];
      throw new Error(t`game ${number} of that backup cannot be read: ${cause}`);
    });
  }
  return games as PlayedGame[];
}

export const playedGames: PlayedGames = {
  all: async () => [...(await host.games()).values()].map((text) => JSON.parse(text) as PlayedGame),

  async restore(contents) {
    const games = await checked(contents.games);
    const placed = new Map<string, string>();
    await host.add((texts) => {
      const held = (id: string) => JSON.parse(texts.get(id) ?? "null") as PlayedGame | undefined;
      const added: [string, string][] = [];
      placed.clear();
      for (const game of games) {
        const id = placeFor(game.id, game, held, isWithin);
        if (id === undefined) continue;
        // Its clock has stood still in the file.
        const turnStarted = Date.now() - Math.max(contents.saved - game.turnStarted, 0);
        // A tab that shows the game takes no notice of a lower version.
        const version = Math.max(game.version, held(id)?.version ?? 0) + 1;
        added.push([id, JSON.stringify({ ...game, id, turnStarted, version })]);
        placed.set(id, game.id);
      }
      return Object.fromEntries(added);
    });
    return { placed, isStored: storageProblem.get() === undefined };
  },
};
