// The built program as a server, and real runs to send it.
import { onTestFinished } from 'vitest';
import { resolveSetup } from '../../src/engine/setup.ts';
import { bots } from '../../src/games/lolo/bot/index.ts';
import { lolo } from '../../src/games/lolo/rules/game.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import { MAX_TICKS } from '../../src/replay/limits.ts';
import { type ServerOptions, startServer } from '../support/server.ts';
import { clientOf } from './client.ts';

export const SPRINT_BOARD = 'boards/lolo/sprint?limit=100';

export async function serve(options?: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, ...clientOf(server.address) };
}

/** The quickest real run to make: at most a hundred moves. */
export function sprintOf(seed: number) {
  return new BotRun(lolo, resolveSetup(lolo, { mode: 'sprint', seed }), bots, 'random')
    .playOn(MAX_TICKS)
    .toReplay();
}
