// What befalls the wall.
import { calloutSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Cue } from '../../../../draw/canvas/effects.ts';
import { AMBER, BLUE, TEXT } from '../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { centreOf } from '../../rules/board.ts';
import type { BrickBlow, BricksEvent } from '../../rules/events.ts';
import { COLUMN } from '../field.ts';
import { RAINBOW, whiteHotSprite } from '../sprites/brick.ts';
import { delayOf } from '../timing.ts';
import { cue, type EventOf, float, JOLTS, type Props, strike } from './reaction.ts';

const BLAST_BLUE = 0x35a7ff;
const SECONDS_BETWEEN_FIREWORKS = 0.1;

export function reactToBricks(props: Props, event: BricksEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'brick-clang':
      strike(props, event, TEXT, 8);
      break;
    case 'brick-hit':
      showDamage(props, event, 0.5);
      effects.debris(cue(event), BRICK_COLOURS[event.kind], 3);
      break;
    case 'brick-break':
      shatter(props, event);
      break;
    case 'explosion':
      effects.explosion(cue(event, delayOf(event.depth)), BLAST_BLUE, 62);
      shake.jolt(JOLTS.blast, delayOf(event.depth));
      break;
    case 'descent':
      shake.jolt(JOLTS.thud);
      break;
    case 'level-clear':
      celebrate(props);
      break;
  }
}

/** All that a step's blasts took is scored as one number, under the last of them. */
export function tallyBlasts(props: Props, events: readonly BricksEvent[]): void {
  const explosions = events.filter((event) => event.type === 'explosion');
  const last = explosions.at(-1);
  if (!last) return;
  const broken = events.filter((event) => event.type === 'brick-break');
  const points = broken.reduce((sum, event) => sum + (event.cause === 'blast' ? event.points : 0), 0);
  const under = (rows: number): Cue => cue({ x: last.x, y: last.y + rows }, delayOf(last.depth));
  if (points > 0) float(props, under(3.5), pointsSprite(points, AMBER, 24));
  if (explosions.length > 1) float(props, under(4.5), calloutSprite(`Chain ×${explosions.length}`, BLUE));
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
