// What the UFO does, and what befalls it.
import { pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { AMBER, CORAL, ORANGE, VIOLET } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { centreOf } from '../../rules/board.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { bricksInRow } from '../../rules/wall.ts';
import { THROES_SECONDS } from '../timing.ts';
import { cue, type EventOf, float, HULL_GREY, JOLTS, type Props } from './reaction.ts';

const SHIELD_SECONDS_PER_COLUMN = 0.004;

/** The UFO's end. Each blast is so many cells from its centre, and so many seconds from the greatest. */
const DEATH_BLASTS = [
  { x: -7, y: 0.5, seconds: -0.75, radius: 34, colour: ORANGE },
  { x: 4, y: 1.5, seconds: -0.55, radius: 34, colour: ORANGE },
  { x: -3, y: 1.5, seconds: -0.35, radius: 34, colour: ORANGE },
  { x: 8, y: 2, seconds: -0.18, radius: 34, colour: ORANGE },
  { x: 0, y: 1.5, seconds: 0, radius: 120, colour: ORANGE },
  { x: -9, y: 0.5, seconds: 0.1, radius: 62, colour: VIOLET },
  { x: 9, y: 3, seconds: 0.2, radius: 62, colour: CORAL },
  { x: -4, y: 4.5, seconds: 0.35, radius: 62, colour: ORANGE },
];

export function reactToBoss(props: Props, event: BricksEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'ufo-hit':
      effects.explosion(cue(event), ORANGE, 34);
      effects.debris(cue(event), HULL_GREY, 7);
      float(props, cue({ x: event.x + 4, y: event.y }), pointsSprite(event.points, AMBER, 24));
      shake.jolt(JOLTS.thud);
      break;
    case 'ufo-down':
      blowUp(props, event);
      break;
    case 'shield':
      raiseShield(props, event);
      break;
    case 'ball-thrown':
      for (const place of [event.from, event]) effects.shockwave(cue(place), VIOLET, 70);
      break;
    case 'bomb-hit':
      effects.explosion(cue(event), CORAL, 62);
      break;
    case 'bomb-miss':
      effects.explosion(cue(event), CORAL, 22);
      break;
  }
}

/** Light runs out along the row, from under the UFO. */
function raiseShield(
  { state: { wall, ufo }, effects, shake }: Props,
  { row, kind }: EventOf<'shield'>,
): void {
  for (const place of bricksInRow(wall, row).map(centreOf)) {
    const columnsOut = ufo ? Math.abs(place.x - centreOf(ufo).x) : 0;
    effects.sparkle(cue(place, columnsOut * SHIELD_SECONDS_PER_COLUMN), BRICK_COLOURS[kind], 30);
  }
  shake.jolt(JOLTS.thud);
}

function blowUp({ effects, shake }: Props, centre: Point): void {
  for (const { x, y, seconds, radius, colour } of DEATH_BLASTS) {
    const blast = cue({ x: centre.x + x, y: centre.y + y }, THROES_SECONDS + seconds);
    effects.explosion(blast, colour, radius);
    effects.debris(blast, HULL_GREY, Math.round(radius / 4));
    shake.jolt(seconds < 0 ? JOLTS.thud : JOLTS.disaster, blast.delay);
  }
}
