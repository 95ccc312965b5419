// Runs a command with PENTACADE_TEST_POSTGRES naming a throwaway server: `tsx scripts/with-postgres.ts npm test`.
// Where there can be none, it says so and runs the command without, unless CI is set.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { reasonOf } from '../src/engine/refusal.ts';
import { POSTGRES_URL } from '../test/support/postgres.ts';
import { type Cluster, findPostgres, startCluster } from '../test/support/postgres-cluster.ts';

const RULE = '!'.repeat(80);

async function startOrWarn(): Promise<Cluster | undefined> {
  try {
    const programs = findPostgres();
    if (programs === undefined) throw new Error('Its server is not installed.');
    // The tests kill Pentacade, never the machine, so PostgreSQL need not wait for the disk.
    return await startCluster(programs, ['fsync=off']);
  } catch (error) {
    console.error(`${RULE}\nNOTHING IS TESTED ON POSTGRESQL. ${reasonOf(error)}\n${RULE}`);
    if (process.env.CI) process.exit(1);
    return undefined;
  }
}

const [command, ...args] = process.argv.slice(2);
if (command === undefined) {
  console.error('Name a command to run');
  process.exit(2);
}

const cluster = POSTGRES_URL === undefined ? await startOrWarn() : undefined;
try {
  const env = { ...process.env, PENTACADE_TEST_POSTGRES: POSTGRES_URL ?? cluster?.url };
  const child = spawn(command, args, { env, stdio: 'inherit' });
  // Outliving the command is what lets us stop the server.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  process.exitCode = status ?? 1;
} finally {
  await cluster?.stop();
}
