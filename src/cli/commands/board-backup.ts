import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Refusal } from '../../engine/refusal.ts';
import { copySqlite } from '../../server/store/upkeep.ts';
import { diskFault } from '../../terminal/disk-faults.ts';
import { findLeaderboard, type OperatorFlags } from '../operator/database.ts';
import { print, printJson } from '../output.ts';

const OWNER_ONLY = 0o600;

export async function backUp(file: string, flags: OperatorFlags): Promise<void> {
  const { folder, url } = await findLeaderboard(flags);
  if (url !== undefined)
    throw new Refusal('this copies only SQLite; back up PostgreSQL with its own pg_dump');
  // Not even an earlier backup is replaced: it looks just like a database that is in use.
  if (existsSync(file)) throw new Refusal(`${file}: this exists, so it is left as it is; choose a new name`);
  await writeCopy(folder, resolve(file)).catch((error) => Promise.reject(diskFault(file, error)));
  if (flags.json) printJson({ file, ok: true });
  else print(`Wrote the leaderboard to ${file}`);
}

/** The copy takes its name only when it is whole and on disk, so that half of one never passes for a backup. */
async function writeCopy(folder: string, path: string): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const handle = await open(partial, 'wx', OWNER_ONLY);
  try {
    await copySqlite(folder, partial)
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
