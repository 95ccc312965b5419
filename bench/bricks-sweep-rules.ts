// The expert bot plays every level of every LBreakout set that is installed, once.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../src/engine/time.ts';
import { decodeFile } from '../src/formats/decode.ts';
import { INSTALLED_FOLDERS } from '../src/games/bricks/files/installed.ts';
import { isSet, readSet } from '../src/games/bricks/files/set.ts';
import { hasBreakable } from '../src/games/bricks/rules/layout.ts';
import { type Trial, tryLevel, type Verdict } from './bricks-trial.ts';
import { type Figure, median } from './figure.ts';

const SEED = 1;
const FAILURES: readonly (readonly [Verdict, string])[] = [
  ['crash', 'Crashes'],
  ['fault', 'Balls inside a wall, and other broken invariants'],
  ['loop', 'Loops without end'],
];

interface Result extends Trial {
  readonly place: string;
}

function trySet(folder: string, name: string): Result[] {
  const file = decodeFile({ name, bytes: readFileSync(join(folder, name)) });
  const levels = isSet(file) ? readSet(file).levels : [];
  return levels.flatMap((level, index) =>
    hasBreakable(level.layout) ? [{ ...tryLevel(level, SEED), place: `${name}, level ${index + 1}` }] : [],
  );
}

function figuresOf(results: readonly Result[]): Figure[] {
  const share = (name: string, verdict: Verdict): Figure => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return { name, value: `${count}, ${((100 * count) / results.length).toFixed(1)}%` };
  };
  const failures = FAILURES.map(([verdict, name]): Figure => {
    const count = results.filter((result) => result.verdict === verdict).length;
    return { name, value: String(count), target: 'none', met: count === 0 };
  });
  const failed = results.filter(({ verdict }) => FAILURES.some(([failure]) => failure === verdict));
  const seconds = median(results.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
  return [
    share('Cleared whole', 'cleared'),
    share('Passed at 80%', 'passed'),
    share('Out of lives before that', 'lost'),
    share('Stalled before that', 'stalled'),
    { name: 'The median level', value: `${Math.round(seconds)} s` },
    ...failures,
    ...failed.map(({ place, verdict, detail }) => ({ name: `  ${place}`, value: detail ?? verdict })),
  ];
}

export async function measure(): Promise<Figure[]> {
  const folder = INSTALLED_FOLDERS.find(existsSync);
  const files = folder ? readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile()) : [];
  const sets = files.map(({ name }) => trySet(folder ?? '', name)).filter((results) => results.length > 0);
  const results = sets.flat();
  const name = 'Levels with something to break';
  if (results.length === 0) return [{ name, value: 'skipped: lbreakout2-data is not installed' }];
  const figures = figuresOf(results);
  if (figures.some(({ met }) => met === false)) process.exitCode = 1;
  return [{ name, value: `${results.length}, in ${sets.length} sets` }, ...figures];
}
