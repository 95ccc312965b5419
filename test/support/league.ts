// What the tests of the players' side need of a real leaderboard.
import { spawnSync } from 'node:child_process';
import { encodeReplay } from '../../src/replay/file.ts';
import { expertRun } from './recordings.ts';
import type { RunningServer } from './server.ts';
import { programPath } from './terminal.ts';

/** A maze that one press of Right finishes. */
export const DASH = '#######\n#S...E#\n#abc###\n#######\n';

/** Sends a won run of the maze's Classic as someone else would. Returns its result. */
export async function submitRival({ address }: RunningServer, name: string, seed: number, bot = false) {
  const { replay } = await expertRun('maze', 9000, { seed });
  const response = await fetch(`${address}api/v1/runs?name=${encodeURIComponent(name)}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${'rival'.repeat(8)}${seed}` },
    body: Buffer.from(encodeReplay({ ...replay, bot })),
  });
  if (response.status !== 201) throw new Error(await response.text());
  return (replay.result / 1000).toFixed(2);
}

export async function namesOn({ address }: RunningServer, board: string) {
  const { entries } = await (await fetch(`${address}api/v1/${board}`)).json();
  return entries.map(({ name }) => name);
}

export function operate({ home }: RunningServer, ...args: string[]) {
  const env = { ...process.env, PENTACADE_DB: undefined, PENTACADE_HOME: home };
  const { status, stderr } = spawnSync(process.execPath, [programPath(), ...args], { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
}
