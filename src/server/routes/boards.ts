import { Hono } from 'hono';
import { refuse } from '../../engine/expect.ts';
import type { Mode } from '../../engine/game.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { modeOf } from '../../engine/setup.ts';
import { refusingWith } from '../denial.ts';
import { divisionOf } from '../division.ts';
import type { Exchange, Services } from '../exchange.ts';
import { rulesOf } from '../games.ts';
import type { DivisionBoard } from '../store/store.ts';
import { boardPage } from './board-page.ts';
import { Query } from './query.ts';

const OPTION_PREFIX = 'option.';

export function boardRoutes({ games, store }: Services): Hono<Exchange> {
  return new Hono<Exchange>().get('/boards/:game/:mode', async (context) => {
    const path = context.req.param();
    const mode = await refusingWith(404, async () => modeOf(await rulesOf(games, path.game), path.mode));
    const query = new Query(context.req);
    const board = await refusingWith(400, () => readBoard(path.game, mode, query));
    return context.json(await boardPage(store, board, query));
  });
}

function readBoard(game: string, mode: Mode, query: Query): DivisionBoard {
  const version = query.integer('version', { min: 1, max: mode.version }) ?? mode.version;
  const seed = query.integer('seed', { min: 0, max: MAX_SEED });
  if (mode.ranking.isBySeed && seed === undefined) {
    throw new Refusal(`the ${mode.id} mode has a board for each seed: add seed=N`);
  }
  const division = divisionOf(game, mode, { version, options: readOptions(mode, query) });
  return { division, day: query.day('day'), seed };
}

function readOptions(mode: Mode, query: Query): Record<string, number> {
  const options: Record<string, number> = {};
  for (const name of query.names.filter((each) => each.startsWith(OPTION_PREFIX))) {
    const option = mode.options.find(({ id }) => OPTION_PREFIX + id === name);
    if (option === undefined) refuse('option', `one that the ${mode.id} mode has`, name);
    const value = query.integer(name, option) ?? option.default;
    if (option.effect === 'unranked' && value !== option.default) {
      throw new Refusal(`only runs with ${name}=${option.default} rank`);
    }
    options[option.id] = value;
  }
  return options;
}
