// How many steps a second Python gets from `gym`, waiting for each answer and parsing it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.js';
import type { Listing } from '../src/cartridge/cartridge.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { CATALOGUE } from '../src/games/index.ts';
import { Run } from '../src/replay/run.ts';
import { runPython } from '../test/support/python.ts';
import type { Figure } from './figure.ts';

const EXAMPLES = join(ROOT, 'examples');
const TARGET_STEPS_PER_SECOND = 10_000;
const EXAMPLE_RUNS = 10;
const REQUESTS = 30_000;

/** Sends a file of requests through the example's own client. */
const SENDER = `
import json, sys, time
examples, game, path = sys.argv[1:]
sys.path.insert(0, examples)
from bricks import Gym
requests, gym = json.load(open(path)), Gym(game)
began = time.perf_counter()
for request in requests:
    gym.ask(request)
print(f"{len(requests) / (time.perf_counter() - began):.0f} a second")
gym.close()
`;

function rateIn(printed: string): number {
  return Number(/(\d+) a second/.exec(printed)?.[1]);
}

function speed(stepsPerSecond: number): string {
  return `${stepsPerSecond.toLocaleString('en')} steps a second`;
}

function exampleFigure(): Figure {
  const rate = rateIn(runPython(join(EXAMPLES, 'bricks.py'), '--runs', String(EXAMPLE_RUNS)));
  return {
    name: 'The Python example: two gyms in turn, with its thinking',
    value: speed(rate),
    target: speed(TARGET_STEPS_PER_SECOND),
    met: rate >= TARGET_STEPS_PER_SECOND,
  };
}

/** The random bot's runs of the first mode, as requests. */
async function requestsFor(listing: Listing): Promise<object[]> {
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const requests: object[] = [];
  for (let seed = 1; requests.length < REQUESTS; seed++) {
    const run = new Run(game, resolveSetup(game, { seed }));
    const bot = bots.random(run.setup, 0);
    requests.push({ reset: { seed } });
    while (!run.isOver && requests.length < REQUESTS) {
      const step = { ...bot.play(game.observe(run.state)) };
      run.step([step]);
      requests.push({ step });
    }
  }
  return requests;
}

export async function measure(): Promise<Figure[]> {
  const figures = [exampleFigure()];
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  const path = join(folder, 'requests.json');
  try {
    for (const listing of CATALOGUE) {
      writeFileSync(path, JSON.stringify(await requestsFor(listing)));
      const rate = rateIn(runPython('-c', SENDER, EXAMPLES, listing.id, path));
      figures.push({ name: `${listing.name}: one gym, recorded inputs`, value: speed(rate) });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return figures;
}
