// What befalls the wall.
import { calloutSprite, glowSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { AMBER, MUTED, TEXT } from '../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { centreOf, WALL_THICKNESS } from '../../rules/board.ts';
import type { BrickBlow, BricksEvent } from '../../rules/events.ts';
import { COLUMN, ROW } from '../field.ts';
import { isCrowded } from '../layer.ts';
import { whiteHotSprite } from '../sprites/brick.ts';
import { RAINBOW } from '../sprites/bricks/classic.ts';
import { LIGHTNING_YELLOW, lightningSprite } from '../sprites/lightning.ts';
import { delayOf } from '../timing.ts';
import { cue, type EventOf, float, JOLTS, type Props, strike } from './reaction.ts';

const SHARDS = { chipped: 3, blasted: 4, broken: 10, inACrowd: 2 };
const LIGHTNING_SECONDS = 0.32;
const AFTERGLOW = glowSprite(LIGHTNING_YELLOW, 60, 0.5);
const SECONDS_BETWEEN_FIREWORKS = 0.1;

export function reactToBricks(props: Props, event: BricksEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'brick-clang':
      strike(props, event, TEXT, 8);
      break;
    case 'brick-shrug':
      effects.shockwave(cue(event), MUTED, 22);
      float(props, cue(event), calloutSprite('Dud', MUTED));
      break;
    case 'brick-reveal':
      effects.shockwave(cue(event), TEXT, 70);
      break;
    case 'brick-heal':
      effects.sparkle(cue(event), BRICK_COLOURS.x, 24);
      effects.shockwave(cue(event), BRICK_COLOURS.y, 44);
      break;
    case 'brick-grow':
      effects.debris(cue(event.from), BRICK_COLOURS['!'], 2);
      break;
    case 'brick-hit':
      showDamage(props, event, 0.5);
      if (!isCrowded(props.state)) effects.debris(cue(event), BRICK_COLOURS[event.kind], SHARDS.chipped);
      break;
    case 'brick-break':
      shatter(props, event);
      break;
    case 'lightning':
      callDownLightning(props, event);
      break;
    case 'descent':
      // Endless's rows come too often for each to be a shock.
      shake.jolt(props.state.feed ? JOLTS.brick : JOLTS.thud);
      break;
    case 'level-clear':
      celebrate(props);
      break;
  }
}

function callDownLightning({ effects, shake }: Props, target: EventOf<'lightning'>): void {
  const bolt = lightningSprite((target.y - WALL_THICKNESS) * ROW);
  // Reduced motion shows only the last drawing.
  effects.flipbook(cue(target), [bolt, bolt, bolt, AFTERGLOW], LIGHTNING_SECONDS);
  effects.shockwave(cue(target), LIGHTNING_YELLOW, 80);
  effects.sparks(cue(target), LIGHTNING_YELLOW, 16);
  shake.jolt(JOLTS.thud);
}

function showDamage(props: Props, blow: BrickBlow & { readonly points: number }, whiteness: number): void {
  if (!isCrowded(props.state))
    props.effects.glint(cue(blow.box), whiteHotSprite(blow.box.width * COLUMN), whiteness);
  strike(props, blow, AMBER, 6);
  float(props, cue(blow), pointsSprite(blow.points, TEXT, 16));
}

function shardsOf({ state }: Props, isBlasted: boolean): number {
  if (isCrowded(state)) return SHARDS.inACrowd;
  return isBlasted ? SHARDS.blasted : SHARDS.broken;
}

function shatter(props: Props, event: EventOf<'brick-break'>): void {
  const isBlasted = event.cause === 'blast';
  const centre = cue(centreOf(event.box), delayOf(event.depth));
  props.effects.debris(centre, BRICK_COLOURS[event.kind], shardsOf(props, isBlasted));
  if (isBlasted) return;
  showDamage(props, event, 0.85);
  props.shake.jolt(JOLTS.brick);
}

/** Fireworks, one in each colour of the rainbow. */
function celebrate({ state: { config }, effects }: Props): void {
  RAINBOW.forEach((colour, rocket) => {
    const x = (config.width * (rocket + 1)) / (RAINBOW.length + 1);
    const y = config.height * (rocket % 2 ? 0.2 : 0.36);
    const burst = cue({ x, y }, rocket * SECONDS_BETWEEN_FIREWORKS);
    effects.sparkle(burst, colour, 48);
    effects.sparks(burst, colour, 26);
    effects.debris(burst, colour, 14);
  });
}
