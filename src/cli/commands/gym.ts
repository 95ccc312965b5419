import { Environment } from '../../replay/environment.ts';
import { MEGABYTE } from '../../replay/limits.ts';
import { listingOf } from '../catalogue.ts';
import { linesOf, TOO_LONG } from '../lines.ts';
import { outputDrained, printJson, tell } from '../output.ts';
import { answer } from '../step-protocol.ts';

/** Room for a file of the largest size, escapes and all. */
const MAX_LINE_MEGABYTES = 16;
const LINE_TOO_LONG = { error: `too long: a line may be at most ${MAX_LINE_MEGABYTES} MB` };

export async function gym(gameId: string): Promise<void> {
  const listing = listingOf(gameId);
  const environment = new Environment(await listing.rules());
  if (process.stdin.isTTY) tell('Type one JSON object a line, such as {"describe": {}} or {"reset": {}}');
  for await (const line of linesOf(process.stdin, MAX_LINE_MEGABYTES * MEGABYTE)) {
    printJson(line === TOO_LONG ? LINE_TOO_LONG : await answer(listing, environment, line));
    await outputDrained();
  }
}
