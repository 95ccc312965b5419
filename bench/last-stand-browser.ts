// Last Stand's frame rate, in a scene busier than any of Onslaught's.
import { type Figure, mean, total } from './figure.ts';
import { measureStorm } from './storm.ts';

const FEWEST = { robots: 20, shots: 80 };

export function measure(): Promise<Figure[]> {
  return measureStorm('last-stand', 'last-stand-storm.ts', (tallies) => {
    const robots = Math.round(mean(tallies('robots')));
    const shots = Math.round(mean(tallies('shots')));
    const explosions = total(tallies('explosions'));
    const load = `a boss, ${robots} robots, ${shots} shots and ${explosions} explosions`;
    if (robots < FEWEST.robots || shots < FEWEST.shots || explosions === 0) {
      throw new Error(`The storm died down to ${load}`);
    }
    return load;
  });
}
