// The last moments of a run, for both views. Places are shares of the field, from its top left.
import type { Colour } from '../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, PINK, VIOLET } from '../../draw/palette.ts';
import type { Point } from '../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../engine/random.ts';
import { counted } from '../../formats/words.ts';
import { PLANETS } from './rules/planets.ts';
import type { World } from './rules/state.ts';

export interface Banner {
  readonly title: string;
  readonly caption: string;
  readonly colour: Colour;
}

interface Firework extends Readonly<Point> {
  readonly colour: Colour;
  /** From 0 as it bursts to 1 as it goes out. */
  readonly progress: number;
}

interface Star extends Readonly<Point> {
  /** From 0 to 1. A near one is brighter, and passes sooner. */
  readonly nearness: number;
}

/** In the order in which they burst. They keep clear of the ship and the banner. */
const BURSTS = [
  { x: 0.2, y: 0.36, colour: AMBER },
  { x: 0.8, y: 0.3, colour: CYAN },
  { x: 0.33, y: 0.2, colour: PINK },
  { x: 0.68, y: 0.44, colour: GREEN },
  { x: 0.1, y: 0.58, colour: VIOLET },
  { x: 0.9, y: 0.56, colour: CORAL },
];
const SECONDS = { apart: 0.2, burning: 1.1, arrival: 0.7, starCrossing: 1.3, still: 1.1 };
const SHIP_HEIGHTS = { from: 0.6, to: 0.38 };
const random = createRandom(1);
const STARS: readonly Star[] = Array.from({ length: 70 }, () => ({
  x: randomBetween(random, 0, 1),
  y: randomBetween(random, 0, 1),
  nearness: randomBetween(random, 0.1, 1),
}));

export function verdictOf({ outcome, mode, planet, wave, counts }: World): Banner | undefined {
  if (outcome === 'unfinished') return undefined;
  if (outcome === 'won') {
    const caption = `Homeward bound, with ${counted(counts.defeated, 'alien', 'aliens')} beaten`;
    return { title: 'Victory!', caption, colour: AMBER };
  }
  const caption = mode === 'survival' ? `You held out to wave ${wave}` : `Lost on ${PLANETS[planet].name}`;
  return { title: 'Game over', caption, colour: CORAL };
}

/** How long a run has been over, for a view. One that begins after the end, perhaps paused, skips the arrival. */
export class Afterwards {
  private seconds: number | undefined;

  /** Once a frame. */
  advance({ outcome }: World, elapsed: number): number {
    this.seconds = outcome === 'unfinished' ? 0 : (this.seconds ?? SECONDS.still) + elapsed;
    return this.seconds;
  }
}

/** The ship among stars and fireworks, so many seconds after the win. Reduced motion holds one moment of it. */
export function homecomingAt(
  elapsed: number,
  reducedMotion: boolean,
): { ship: Point; stars: Star[]; fireworks: Firework[] } {
  const seconds = reducedMotion ? SECONDS.still : elapsed;
  const toGo = Math.max(0, 1 - seconds / SECONDS.arrival) ** 2;
  const round = BURSTS.length * SECONDS.apart;
  const fireworks = BURSTS.map((burst, index) => ({
    ...burst,
    progress: ((seconds - index * SECONDS.apart) % round) / SECONDS.burning,
  }));
  return {
    ship: { x: 0.5, y: SHIP_HEIGHTS.to + (SHIP_HEIGHTS.from - SHIP_HEIGHTS.to) * toGo },
    stars: STARS.map((star) => ({
      ...star,
      y: (star.y + (star.nearness * seconds) / SECONDS.starCrossing) % 1,
    })),
    fireworks: fireworks.filter(({ progress }) => progress >= 0 && progress < 1),
  };
}
