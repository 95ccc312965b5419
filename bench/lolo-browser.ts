// Lolo's frame rate on the largest board that a file can ask for, at three moves a second.
import { type Figure, total } from './figure.ts';
import { measureStorm } from './storm.ts';

const FEWEST_JOINS = 25;

export function measure(): Promise<Figure[]> {
  return measureStorm('lolo', 'lolo-storm.ts', (tallies) => {
    const joins = total(tallies('joins'));
    const load = `${Math.max(...tallies('tiles'))} tiles, ${joins} joins and ${total(tallies('explosions'))} explosions`;
    if (joins < FEWEST_JOINS) throw new Error(`The storm died down to ${load}`);
    return load;
  });
}
