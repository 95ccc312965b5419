import { CATALOGUE } from '../../games/index.ts';
import { FileEnvironment } from '../../library/file-environment.ts';
import { MEGABYTE } from '../../replay/limits.ts';
import { listingOf } from '../catalogue.ts';
import { linesOf, TOO_LONG } from '../lines.ts';
import { sendJson, tell } from '../output.ts';
import { blockingInput, isInputTyped } from '../standard-input.ts';
import { answer } from '../step-protocol.ts';

/** Room for a file of the largest size, escapes and all. */
const MAX_LINE_MEGABYTES = 16;
const LINE_TOO_LONG = { error: `too long: a line may be at most ${MAX_LINE_MEGABYTES} MB` };

async function environmentOf(gameId: string): Promise<FileEnvironment> {
  const own = listingOf(gameId);
  const all = await Promise.all(CATALOGUE.map(async ({ name, files }) => ({ name, files: await files() })));
  return new FileEnvironment({ name: own.name, game: await own.rules(), files: await own.files() }, all);
}

export async function gym(gameId: string): Promise<void> {
  const environment = await environmentOf(gameId);
  if (isInputTyped()) tell('Type one JSON object a line, such as {"describe": {}} or {"reset": {}}');
  for await (const line of linesOf(blockingInput(), MAX_LINE_MEGABYTES * MEGABYTE)) {
    await sendJson(line === TOO_LONG ? LINE_TOO_LONG : answer(environment, line));
  }
}
