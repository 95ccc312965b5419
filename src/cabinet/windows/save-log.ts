import * as v from 'valibot';
import { reasonOf } from '../../engine/refusal.ts';
import type { Flow } from '../flow.ts';
import { logLine } from '../logbook.ts';
import type { Machine } from '../machine.ts';
import { messageWindow } from './message.ts';

const LINES = v.array(v.string());

/** Adds today's records to the game's score file. */
export async function saveLog(flow: Flow, { game, cartridge, scores }: Machine): Promise<void> {
  const name = `${game.id}-scores.txt`;
  const line = logLine(cartridge, scores, new Date());
  try {
    flow.notify(await (flow.host.appendLine?.(name, line) ?? handOverAllLines(flow, name, line)));
  } catch (error) {
    flow.open(
      messageWindow(flow, 'The file was not written', `${reasonOf(error)}\nYour scores are still kept here.`),
    );
  }
}

/** A browser cannot add to a file that it has downloaded, so each download is the whole file. */
async function handOverAllLines({ vault, host }: Flow, name: string, line: string): Promise<string> {
  const key = `logs/${name}.json`;
  vault.updateJson(key, LINES, (lines = []) => [...lines, line]);
  const lines = (await vault.readJson(key, LINES)) ?? [line];
  return host.saveFile({ name, bytes: new TextEncoder().encode(`${lines.join('\n')}\n`) });
}
