// Brick Breaker's frame rate in the campaign's last fight.
import { type Figure, mean, total } from './figure.ts';
import { measureStorm } from './storm.ts';

const FEWEST_BALLS = 60;

export function measure(): Promise<Figure[]> {
  return measureStorm('bricks', 'bricks-boss-storm.ts', (tallies) => {
    const balls = Math.round(mean(tallies('balls')));
    const wounds = total(tallies('wounds'));
    const load = `a boss of ${Math.round(mean(tallies('parts')))} parts, ${balls} balls and ${wounds} wounds`;
    if (balls < FEWEST_BALLS || wounds === 0) throw new Error(`The storm died down to ${load}`);
    return load;
  });
}
