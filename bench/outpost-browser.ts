// Outpost's frame rate, with ten times the enemies of the expedition's busiest wave.
import { type Figure, mean, total } from './figure.ts';
import { measureStorm } from './storm.ts';

const FEWEST_ENEMIES = 295;

export function measure(): Promise<Figure[]> {
  return measureStorm('outpost', 'outpost-storm.ts', (tallies) => {
    const enemies = Math.round(mean(tallies('enemies')));
    const hits = total(tallies('hits'));
    const load = `a boss, ${enemies} enemies and ${hits} hits`;
    if (enemies < FEWEST_ENEMIES || hits === 0) throw new Error(`The storm died down to ${load}`);
    return load;
  });
}
