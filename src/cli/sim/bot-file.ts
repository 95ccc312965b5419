// Loads a person's bot, and tells of its faults in terms of its own files.
import { spawnSync } from 'node:child_process';
import { dirname, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { diceFor } from '../../engine/bot.ts';
import { isRecord } from '../../engine/expect.ts';
import { randomBetween } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';

/** The launcher's `import()`. */
declare const importModule: (url: string) => Promise<Record<string, unknown>>;

/** Nothing is known of what it returns. */
export type FileBot = (observation: object, situation: object) => unknown;

const OWN_FOLDER = dirname(__filename);
/** A frame of a stack, or the line that Node puts above a syntax error. */
const PLACE = /^(?:\s+at (?:async )?(?:.*? \()?)?((?:file:\/\/|\/|[A-Z]:\\).*?):(\d+)(?::\d+)?\)?$/gm;

/** For a thread that plays no other run, since the module's variables and `Math.random` are then this run's. */
export async function loadBot(file: string, seed: number): Promise<FileBot> {
  const dice = diceFor({ seed });
  Math.random = () => randomBetween(dice, 0, 1);
  const play = await defaultExportOf(file);
  if (typeof play !== 'function') {
    throw new Refusal('expected a function as the default export, or as module.exports');
  }
  return (observation, situation) => {
    try {
      return play(observation, situation);
    } catch (thrown) {
      throw faultOf(thrown);
    }
  };
}

async function defaultExportOf(file: string): Promise<unknown> {
  try {
    const { default: exported } = await importModule(pathToFileURL(file).href);
    // TypeScript and Babel put the default export of a CommonJS module one step further in.
    return isRecord(exported) ? exported.default : exported;
  } catch (thrown) {
    throw faultOf(thrown, thrown instanceof SyntaxError ? syntaxReportOn(file) : '');
  }
}

/** The syntax error of an ES module does not say where it is, but Node's own check does. */
function syntaxReportOn(file: string): string {
  return spawnSync(process.execPath, ['--check', '--', file], { encoding: 'utf8' }).stderr ?? '';
}

function faultOf(thrown: unknown, furtherReport = ''): Refusal {
  if (!(thrown instanceof Error)) return new Refusal(`it threw ${inspect(thrown)}`);
  const place = placeIn(`${thrown.stack}\n${furtherReport}`);
  const [headline] = String(thrown).split('\nRequire stack:');
  return new Refusal(place ? `${headline} (${place})` : headline);
}

/** The innermost place that is neither ours nor Node's. */
function placeIn(stack: string): string | undefined {
  for (const [, source = '', line] of stack.matchAll(PLACE)) {
    const path = source.startsWith('file:') ? fileURLToPath(source) : source;
    if (!path.startsWith(OWN_FOLDER)) return `${relative('.', path)}:${line}`;
  }
  return undefined;
}
