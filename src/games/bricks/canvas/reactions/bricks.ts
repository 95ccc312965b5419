// What befalls the wall.
import { calloutSprite, glowSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Cue } from '../../../../draw/canvas/effects.ts';
import { AMBER, BLUE, MUTED, ORANGE, TEXT } from '../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { centreOf, WALL_THICKNESS } from '../../rules/board.ts';
import type { BrickBlow, BricksEvent } from '../../rules/events.ts';
import { COLUMN, ROW } from '../field.ts';
import { whiteHotSprite } from '../sprites/brick.ts';
import { RAINBOW } from '../sprites/bricks/classic.ts';
import { LIGHTNING_YELLOW, lightningSprite } from '../sprites/lightning.ts';
import { delayOf } from '../timing.ts';
import { cue, type EventOf, float, JOLTS, type Props, strike } from './reaction.ts';

const BLAST_BLUE = 0x35a7ff;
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
      effects.debris(cue(event), BRICK_COLOURS[event.kind], 3);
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

/** Classic's charges burn blue; dynamite and Blast Balls burn orange. */
export function showBlasts(props: Props, events: readonly BricksEvent[]): void {
  let fire = ORANGE;
  for (const event of events) {
    if (event.type === 'brick-break') fire = event.kind === '5' ? BLAST_BLUE : ORANGE;
    if (event.type !== 'explosion') continue;
    props.effects.explosion(cue(event, delayOf(event.depth)), fire, 62);
    props.shake.jolt(JOLTS.blast, delayOf(event.depth));
  }
  tallyBlasts(props, events);
}

/** All that a step's blasts took is scored as one number, under the last of them. */
function tallyBlasts(props: Props, events: readonly BricksEvent[]): void {
  const explosions = events.filter((event) => event.type === 'explosion');
  const last = explosions.at(-1);
  if (!last) return;
  const broken = events.filter((event) => event.type === 'brick-break');
  const points = broken.reduce((sum, event) => sum + (event.cause === 'blast' ? event.points : 0), 0);
  const under = (rows: number): Cue => cue({ x: last.x, y: last.y + rows }, delayOf(last.depth));
  if (points > 0) float(props, under(3.5), pointsSprite(points, AMBER, 24));
  if (explosions.length > 1) float(props, under(4.5), calloutSprite(`Chain ×${explosions.length}`, BLUE));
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
  props.effects.glint(cue(blow.box), whiteHotSprite(blow.box.width * COLUMN), whiteness);
  strike(props, blow, AMBER, 6);
  float(props, cue(blow), pointsSprite(blow.points, TEXT, 16));
}

function shatter(props: Props, event: EventOf<'brick-break'>): void {
  const isBlasted = event.cause === 'blast';
  const centre = cue(centreOf(event.box), delayOf(event.depth));
  props.effects.debris(centre, BRICK_COLOURS[event.kind], isBlasted ? 4 : 10);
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
