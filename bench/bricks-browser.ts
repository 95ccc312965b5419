// Brick Breaker's frame rate, with the most balls and a chain of explosions.
import { type Figure, total } from './figure.ts';
import { measureStorm } from './storm.ts';

const BALLS = 64;

export function measure(): Promise<Figure[]> {
  return measureStorm('bricks', 'bricks-storm.ts', (tallies) => {
    const fewestBalls = Math.min(...tallies('balls'));
    const explosions = total(tallies('explosions'));
    if (fewestBalls < BALLS || explosions === 0) {
      throw new Error(`The storm died down to ${fewestBalls} balls and ${explosions} explosions`);
    }
    return `${BALLS} balls and ${explosions} explosions`;
  });
}
