// The maze's frame rate on its busiest floor: the last of a semester, which is the largest and is dark.
import { type Figure, total } from './figure.ts';
import { measureStorm } from './storm.ts';

export function measure(): Promise<Figure[]> {
  return measureStorm('maze', 'maze-storm.ts', (tallies) => {
    const steps = total(tallies('footsteps'));
    const load = `the lights out, ${Math.max(...tallies('professors'))} professors and ${steps} tiles run`;
    if (steps === 0 || tallies('racingInDark').includes(0)) throw new Error(`The race stopped, with ${load}`);
    return load;
  });
}
