import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Exchange } from '../../test/frozen/release.ts';
import { createDatabase } from '../../test/support/postgres.ts';
import { findPostgres, startCluster } from '../../test/support/postgres-cluster.ts';
import { Leaderboard } from './leaderboard.ts';

/** Comments, commands that only psql knows, and settings that an older server would refuse. */
const NOT_NEEDED = /^(--|\\|SET |$)/;

function dumpOf(programs: string, url: string): string {
  const flags = ['--inserts', '--no-owner', '--no-privileges', url];
  const lines = execFileSync(join(programs, 'pg_dump'), flags, { encoding: 'utf8' }).split('\n');
  return `${lines.filter((line) => !NOT_NEEDED.test(line)).join('\n')}\n`;
}

/** A leaderboard on a throwaway server: its dump, in plain SQL, and what it answered. */
export async function freezePostgres(): Promise<{ dump: string; exchanges: Exchange[] }> {
  const programs = findPostgres();
  if (programs === undefined) throw new Error("PostgreSQL's server must be installed");
  const cluster = await startCluster(programs);
  let board: Leaderboard | undefined;
  try {
    const { url } = await createDatabase(cluster.url);
    board = await Leaderboard.open(url);
    await board.furnish();
    return { dump: dumpOf(programs, url), exchanges: await board.interview() };
  } finally {
    await board?.server.stop();
    await cluster.stop();
  }
}
