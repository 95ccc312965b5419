import type { Layout } from './layout.ts';

export interface Level {
  readonly name: string;
  readonly layout: Layout;
}

function drawn(picture: string): Layout {
  return picture.trim().split(/\s+/);
}

/** Soft rays around a hard sun: send the ball up a side, and it works on the sun from behind. */
const SUNRISE = drawn(`
  ............
  .1...11...1.
  ..1......1..
  ....2662....
  11.223322.11
  ...235532...
  .1111111111.
`);

/** A steel-capped keg of red bricks, slow to chip. Its fuse trails down to the right: light the end. */
const SHORT_FUSE = drawn(`
  ............
  .4334..1661.
  335533.1221.
  32255555..1.
  335533..5...
  .4334..2.5..
  .......1..5.
  1221.111.252
  .11.......6.
`);

/** Two steel bumpers to bank shots off, well clear of the UFO's shields. */
const ARENA = drawn(`
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  .4........4.
`);

export const CLASSIC_LEVELS: readonly Level[] = [
  { name: 'Sunrise', layout: SUNRISE },
  { name: 'Short Fuse', layout: SHORT_FUSE },
];

export const BOSS_LEVEL: Level = { name: 'Mothership', layout: ARENA };
