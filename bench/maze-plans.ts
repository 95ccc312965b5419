// The maze's floors: whether generating and proving them takes time in step with their area.
import { createRandom } from '../src/engine/random.ts';
import { type Design, SEMESTER_FLOORS } from '../src/games/maze/rules/plans/floors.ts';
import { generate } from '../src/games/maze/rules/plans/generate.ts';
import { prove } from '../src/games/maze/rules/plans/prove.ts';
import { shortestRoute } from '../src/games/maze/rules/plans/route.ts';
import { type Figure, median } from './figure.ts';
import { microsecondsOf } from './processor.ts';

const SEEDS = 40;
/** 173x99 tiles, against the basement's 55x31. */
const TENFOLD_SIZE = { across: 86, down: 49 };
/** Growth with the square of the area would be a hundredfold. */
const MOST_GROWTH = 20;
/** Any route will do, so that both sizes are timed on one draft and not on their luck. */
const ANY_STEPS = { min: 0, max: Infinity };

function medianMilliseconds(work: (seed: number) => unknown): number {
  const timeEach = (): number[] =>
    Array.from({ length: SEEDS }, (_, seed) => microsecondsOf(() => work(seed)));
  // The first round only warms the compiler.
  timeEach();
  return median(timeEach()) / 1000;
}

function generating(design: Design): number {
  return medianMilliseconds((seed) => generate(createRandom(seed), design));
}

function proving(design: Design): number {
  const plans = Array.from({ length: SEEDS }, (_, seed) => generate(createRandom(seed), design));
  return medianMilliseconds((seed) => {
    const plan = plans[seed];
    return plan && [prove(plan), shortestRoute(plan)];
  });
}

function growth(name: string, largest: Design, time: (design: Design) => number): Figure {
  const design = { ...largest, steps: ANY_STEPS };
  const tenfold = time({ ...design, size: TENFOLD_SIZE });
  const usual = time(design);
  return {
    name: `${name}: the largest floor, and ten times its area`,
    value: `${usual.toFixed(1)} ms and ${tenfold.toFixed(1)} ms, ${(tenfold / usual).toFixed(1)} times as long`,
    target: `under ${MOST_GROWTH} times`,
    met: tenfold / usual < MOST_GROWTH,
  };
}

export function measure(): Figure[] {
  return SEMESTER_FLOORS.slice(-1).flatMap((largest) => [
    growth('Generating one draft', largest, generating),
    growth('Proving and finding the route', largest, proving),
    { name: 'Generating the largest floor as it is played', value: `${generating(largest).toFixed(1)} ms` },
  ]);
}
