// Fills a store by bulk SQL with the rows that submitting each run would leave, but far sooner.
import { sql } from 'kysely';
import pg from 'pg';
import { boardKey, divisionKey, scopesOf } from '../src/server/store/board-keys.ts';
import { openDatabase } from '../src/server/store/open.ts';
import type { Division, StoreOptions } from '../src/server/store/store.ts';

export const DIVISION: Division = { game: 'bricks', mode: 'classic', version: 1, options: {} };
export const RUNS_A_PLAYER = 20;
/** Everyone plays one daily challenge, so that each of its boards holds every player. */
export const CHALLENGE = { seed: 1, day: '2030-05-01' };
/** Both are prime, so players' scores differ, and are in no order. */
const SCATTER = { step: 7919, range: 100_003 };

export function bestResultOf(player: number): number {
  return (((player * SCATTER.step) % SCATTER.range) + 1) * RUNS_A_PLAYER;
}

/** Each run of a player is better than the one before. Replays are a byte long, since no board reads them. */
function statementsFor(players: number): string[] {
  const { seed, day } = CHALLENGE;
  const division = divisionKey(DIVISION);
  const boards = scopesOf({ division, day, seed, is_by_seed: 0, is_bot: 0 }, []).map(boardKey);
  const counting = (to: number): string =>
    `with recursive counter(n) as (select cast(1 as bigint) union all select n + 1 from counter where n < ${to})`;
  const scoreOf = (attempt: string): string =>
    `(players.id * ${SCATTER.step} % ${SCATTER.range} * ${RUNS_A_PLAYER} + ${attempt})`;
  const numberOf = (attempt: string): string => `((players.id - 1) * ${RUNS_A_PLAYER} + ${attempt})`;
  const [score, last] = [scoreOf('n'), String(RUNS_A_PLAYER)];
  return [
    `${counting(players)}
      insert into players (id, name, folded_name, key_hash) select n, 'P' || n, 'p' || n, 'P' || n from counter`,
    `${counting(RUNS_A_PLAYER)}
      insert into runs
        (number, id, player, division, day, seed, is_by_seed, is_bot, standing, score, result, received_at, bytes, replay)
      select ${numberOf('n')}, 'run ' || ${numberOf('n')}, players.id, '${division}', '${day}', ${seed}, 0, 0,
        -${score}, ${score}, ${score}, ${Date.parse(day)}, 1, 'r'
      from players cross join counter`,
    `with boards(board) as (values ${boards.map((board) => `('${board}')`).join(', ')})
      insert into bests (player, board, standing, run)
      select players.id, board, -${scoreOf(last)}, ${numberOf(last)}
      from players cross join boards`,
  ];
}

async function fillSqlite(options: StoreOptions, statements: readonly string[]): Promise<void> {
  const database = await openDatabase(options);
  try {
    await database.write(async ({ queries }) => {
      for (const statement of statements) await sql.raw(statement).execute(queries);
    });
  } finally {
    await database.close();
  }
}

/** Over a connection of its own, since the store's would time out. */
async function fillPostgres(url: string, statements: readonly string[]): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
    await client.query(`select setval(pg_get_serial_sequence('runs', 'number'), max(number)) from runs`);
    // What autovacuum would have done as the tables grew.
    await client.query('vacuum analyze');
  } finally {
    await client.end();
  }
}

/** The players are P1, P2 and so on, and their keys' hashes are their names. */
export function fill(options: StoreOptions, players: number): Promise<void> {
  const statements = statementsFor(players);
  return options.url === undefined ? fillSqlite(options, statements) : fillPostgres(options.url, statements);
}
