// What is on show and where, for either host to paint.
import type { Frame } from '../cartridge/art.ts';
import type { Picture, Placed } from '../cartridge/picture.ts';
import type { Colour } from '../draw/colour.ts';
import type { Grid } from '../draw/letter-grid.ts';
import { Particles, type Spray } from '../draw/particles.ts';
import type { GameEvent, GameState } from '../engine/game.ts';
import { lerp, type Point } from '../engine/geometry.ts';
import { distanceBetween } from '../engine/heading.ts';
import type { Look } from './look.ts';

const FRAMES_A_SECOND = 6;
/** In units of the field. A longer move in one step is a leap. */
const LONGEST_GLIDE = 3;
/** A ghost nearer to the player than this would seem to be naming them. */
const NAME_GAP = 8;
const BURST: Spray = { count: 18, speed: { min: 8, max: 30 }, life: { min: 0.3, max: 0.7 }, drag: 3 };
const MOST_SPARKS = 60;

export interface Actor extends Readonly<Point> {
  readonly pose: Grid;
  readonly glow: Colour;
}

export interface Shot {
  /** The player first. */
  readonly actors: readonly Actor[];
  readonly ghost?: (Actor & { readonly isNamed: boolean }) | undefined;
  readonly sparks?: Particles<Colour>;
}

/** A figure that the look does not know is left out. */
export function actorsOf(look: Look, figures: Picture['figures'], seconds = 0): Actor[] {
  return figures.flatMap(([figure, x, y]) => {
    const known = Object.hasOwn(look.figures, figure) ? look.figures[figure] : undefined;
    if (!known) return [];
    const { frames, glow } = known;
    return { x, y, glow, pose: frames[Math.floor(seconds * FRAMES_A_SECOND) % frames.length] ?? frames[0] };
  });
}

function glide(from: Placed | undefined, to: Placed, blend: number): Placed {
  const [figure, x, y] = to;
  if (from?.[0] !== figure || Math.hypot(x - from[1], y - from[2]) > LONGEST_GLIDE) return to;
  return [figure, lerp(from[1], x, blend), lerp(from[2], y, blend)];
}

/** Follows one run. */
export class Scene {
  private readonly sparks = new Particles<Colour>(MOST_SPARKS);
  private before: Picture['figures'] = [];
  private latest: Picture['figures'] = [];

  constructor(private readonly look: Look) {}

  step(state: GameState, events: readonly GameEvent[]): void {
    this.before = this.latest;
    this.latest = this.look.pictureOf(state).figures;
    for (const event of events) {
      const place = this.look.burstOf(event);
      if (place) this.sparks.emit(place, BURST, this.look.colour);
    }
  }

  /** Once a frame. */
  shoot({ state, ghost, seconds, elapsed, blend }: Frame): Shot {
    this.sparks.advance(elapsed);
    const { figures } = this.look.pictureOf(state);
    const gliding = figures.map((placed, index) => glide(this.before[index], placed, blend));
    const actors = actorsOf(this.look, gliding, seconds);
    const [player] = actors;
    return {
      actors,
      ghost: ghost && player && { ...player, ...ghost, isNamed: distanceBetween(ghost, player) >= NAME_GAP },
      sparks: this.sparks,
    };
  }
}
