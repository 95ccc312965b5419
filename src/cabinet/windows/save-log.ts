import { reasonOf } from '../../engine/refusal.ts';
import type { Flow } from '../flow.ts';
import { LOG_LINES, logKeyOf, logLine, logNameOf } from '../logbook.ts';
import type { Machine } from '../machine.ts';
import { messageWindow } from './message.ts';

/** Adds today's records to the game's score file. */
export async function saveLog(flow: Flow, { game, cartridge, scores }: Machine): Promise<void> {
  const name = logNameOf(game.id);
  const line = logLine(cartridge, scores, new Date());
  try {
    flow.notify(await (flow.host.appendLine?.(name, line) ?? handOverAllLines(flow, game.id, line)));
  } catch (error) {
    flow.open(
      messageWindow(flow, 'The file was not written', `${reasonOf(error)}\nYour scores are still kept here.`),
    );
  }
}

/** A browser cannot add to a file that it has downloaded, so each download is the whole file. */
async function handOverAllLines({ vault, host }: Flow, gameId: string, line: string): Promise<string> {
  const key = logKeyOf(gameId);
  vault.updateJson(key, LOG_LINES, (lines = []) => [...lines, line]);
  const lines = (await vault.readJson(key, LOG_LINES)) ?? [line];
  return host.saveFile({ name: logNameOf(gameId), bytes: new TextEncoder().encode(`${lines.join('\n')}\n`) });
}
