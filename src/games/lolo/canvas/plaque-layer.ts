import type { Collage } from '../../../draw/canvas/collage.ts';
import { easeOut, progressOf } from '../../../draw/canvas/easing.ts';
import { ORIGIN, type Sprite, scaled } from '../../../draw/canvas/sprite.ts';
import { AMBER, CORAL, GREEN, VIOLET } from '../../../draw/palette.ts';
import { lerp } from '../../../engine/geometry.ts';
import type { Ending } from '../rules/state.ts';
import { middleOf } from './field.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { plaqueSprite, veilSprite } from './sprites/plaque.ts';

const ARRIVAL_SECONDS = 0.3;
const VEIL_OPACITY = 0.45;

const STUCK = plaqueSprite('No joins left', VIOLET, false);
const FINISH = plaqueSprite('Finish!', AMBER, true);
const PLAQUES: Readonly<Record<Ending, Sprite>> = {
  stuck: STUCK,
  finished: STUCK,
  'made-13': plaqueSprite('Thirteen!', AMBER, true),
  'objectives-cleared': plaqueSprite('Cleared!', GREEN, true),
  'out-of-moves': plaqueSprite('Out of moves', CORAL, false),
};

function plaqueOf({ state, scene, isMoving }: LoloFrame): Sprite | undefined {
  if (isMoving) return undefined;
  // With no goals to miss, the last move is a finishing line and no failure.
  if (state.ending === 'out-of-moves' && state.objectives.length === 0) return FINISH;
  if (state.ending) return PLAQUES[state.ending];
  // Whoever is choosing a tile to strike needs to see them all.
  return state.stuck && !scene?.isArmed && !scene?.hint ? STUCK : undefined;
}

/** Says so across the board when it is stuck, or the game has ended. */
export class PlaqueLayer implements Layer {
  /** A view may begin paused, and then shows its plaque whole. */
  private age = ARRIVAL_SECONDS;

  draw(collage: Collage, frame: LoloFrame): void {
    const plaque = plaqueOf(frame);
    this.age = plaque ? this.age + frame.elapsed : 0;
    if (!plaque) return;
    const { well, strip } = frame.layout;
    const arrived = frame.reducedMotion ? 1 : easeOut(progressOf(this.age, 0, ARRIVAL_SECONDS));
    collage.stamp(veilSprite(well), ORIGIN, { opacity: VEIL_OPACITY * arrived });
    collage.stamp(scaled(plaque, strip.zoom), middleOf(well), {
      opacity: arrived,
      size: lerp(0.6, 1, arrived),
    });
  }
}
