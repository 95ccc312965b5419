// The maze without a screen: whether a tick's cost grows with the maze.
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { maze } from '../src/games/maze/rules/game.ts';
import { IDLE } from '../src/games/maze/rules/input.ts';
import type { Plan } from '../src/games/maze/rules/plans/plan.ts';
import { WAYS } from '../src/games/maze/rules/ways.ts';
import { type Figure, median } from './figure.ts';
import { microsecondsOf } from './processor.ts';

const ROUNDS = 9;

const SMALL_SIDE = 51;
const LARGEST_SIDE = 513;
const LAP_TICKS = ticksIn(10 * 60);
const LEG_TICKS = ticksIn(4);
/** The student runs round a square, past one professor of each kind. */
const LAP = WAYS.map((way) => [{ ...IDLE, way }]);

const TARGET_AREA_COST = 1.5;

function ignore(): void {}

/** An open hall is the dearest place to search for a way. */
function hallOf(side: number): Plan {
  const rows = Array.from({ length: side }, () => '.'.repeat(side));
  rows[0] = 'Sa..P..C..G..R..L..D'.padEnd(side, '.');
  rows[side - 1] = 'E'.padStart(side, '.');
  return { name: 'Hall', look: 'halls', isDark: false, rows };
}

function costOf(side: number): number {
  const state = maze.start(resolveSetup(maze, { seed: 1, content: { plans: [hallOf(side)] } }));
  // The first step surveys the floor, once.
  maze.step(state, [IDLE], ignore);
  return microsecondsOf(() => {
    for (let tick = 0; tick < LAP_TICKS; tick++) {
      maze.step(state, LAP[Math.floor(tick / LEG_TICKS) % LAP.length] ?? [], ignore);
    }
  });
}

function areaCost(): Figure {
  const ratio = median(Array.from({ length: ROUNDS }, () => costOf(LARGEST_SIDE) / costOf(SMALL_SIDE)));
  return {
    name: `A tick in a hall of ${LARGEST_SIDE} tiles a side, against one of ${SMALL_SIDE}`,
    value: `${ratio.toFixed(1)} times the cost`,
    target: `at most ${TARGET_AREA_COST}`,
    met: ratio <= TARGET_AREA_COST,
  };
}

export async function measure(): Promise<Figure[]> {
  return [areaCost()];
}
