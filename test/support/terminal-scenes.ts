// The busiest stretches of the golden replays, which the tests and the benchmark both watch.
import { fileURLToPath } from 'node:url';
import { goldenName, SHELF } from '../golden/shelf.ts';

export interface Scene {
  readonly game: string;
  readonly mode: string;
  /** How far through the replay it begins, from 0 to 1. */
  readonly share: number;
  readonly name: string;
  /** What shows the player, or the cursor, by characters alone: in Unicode, and in ASCII. */
  readonly marks: readonly [RegExp, RegExp];
}

export const SCENES: readonly Scene[] = [
  {
    game: 'bricks',
    mode: 'classic',
    share: 0.1,
    name: 'Brick Breaker, a shower of capsules',
    marks: [/━{5}/, /={5}/],
  },
  {
    game: 'last-stand',
    mode: 'onslaught',
    share: 0.97,
    name: 'Last Stand, the last boss',
    marks: [/♥/, /&/],
  },
  {
    game: 'lolo',
    mode: 'regular',
    share: 0.5,
    name: 'Lolo, a move every 0.9 s',
    marks: [/►.{3,13}◄|\( .{1,11} \)/, />.{3,7}</],
  },
  {
    game: 'outpost',
    mode: 'expedition',
    share: 0.795,
    name: "Outpost, the last planet's last wave",
    marks: [/◉/, /@/],
  },
  { game: 'maze', mode: 'semester', share: 0.9, name: 'The maze, lights out', marks: [/••/, /\*\*/] },
];

export function replayPathOf({ game, mode }: Scene): string {
  return fileURLToPath(new URL(goldenName(game, mode, 1), SHELF));
}
