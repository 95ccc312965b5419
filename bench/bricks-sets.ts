// How long an LBreakout set takes to open: from its bytes to the first state of a run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recognise } from '../src/cabinet/recognise.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { decodeFile } from '../src/formats/decode.ts';
import { SET_BLUEPRINT } from '../src/games/bricks/files/blueprint/set.ts';
import { INSTALLED_FOLDERS } from '../src/games/bricks/files/installed.ts';
import { bricks } from '../src/games/bricks/rules/game.ts';
import { CATALOGUE } from '../src/games/index.ts';
import { type Figure, median } from './figure.ts';

const LARGEST_SET = { name: 'AllNighter', levels: 278 };
const MOST_MS = 100;
const GROWTH = 10;
/** Growth in step, with room for noise and for the collector. */
const MOST_RATIO = 1.5 * GROWTH;
const ROUNDS = 15;

function largestSet(): { source: string; bytes: Uint8Array } {
  const { name, levels } = LARGEST_SET;
  const path = INSTALLED_FOLDERS.map((folder) => join(folder, name)).find(existsSync);
  if (path) return { source: `${name}, as installed`, bytes: readFileSync(path) };
  const { text } = SET_BLUEPRINT.write(Array.from({ length: levels }, SET_BLUEPRINT.newSheet));
  return { source: 'generated, since lbreakout2-data is not installed', bytes: Buffer.from(text) };
}

async function msToOpen(bytes: Uint8Array, levels: number): Promise<number> {
  const began = performance.now();
  const sources = [decodeFile({ name: LARGEST_SET.name, bytes })];
  const { mode, content } = (await recognise(sources, CATALOGUE)).files.read(sources);
  const state = bricks.start(resolveSetup(bricks, { mode, content, seed: 1 }));
  const ms = performance.now() - began;
  if (state.levels.length !== levels)
    throw new Error(`expected ${levels} levels, found ${state.levels.length}`);
  return ms;
}

async function medianMs(bytes: Uint8Array, levels: number): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round++) samples.push(await msToOpen(bytes, levels));
  return median(samples);
}

function openingFigure(name: string, ms: number): Figure {
  return { name, value: `${ms.toFixed(1)} ms`, target: `under ${MOST_MS} ms`, met: ms < MOST_MS };
}

export async function measure(): Promise<Figure[]> {
  const { source, bytes } = largestSet();
  const { levels } = LARGEST_SET;
  // Loading the readers' source is no part of opening a file.
  await Promise.all(CATALOGUE.map((listing) => listing.files()));
  const first = await msToOpen(bytes, levels);
  const usual = await medianMs(bytes, levels);
  const larger = await medianMs(Buffer.concat(new Array(GROWTH).fill(bytes)), GROWTH * levels);
  return [
    { name: `The set of ${levels} levels`, value: source },
    openingFigure('Opening it the first time', first),
    openingFigure(`Opening it again, median of ${ROUNDS}`, usual),
    {
      name: `Opening ${GROWTH * levels} levels`,
      value: `${larger.toFixed(1)} ms, ${(larger / usual).toFixed(1)} times as long`,
      target: `at most ${MOST_RATIO} times`,
      met: larger / usual <= MOST_RATIO,
    },
  ];
}
