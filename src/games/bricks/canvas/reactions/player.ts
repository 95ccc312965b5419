// What befalls the balls and the paddle.
import { calloutSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, ORANGE } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { POWER_COLOURS } from '../../look.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { POWER_UPS } from '../../rules/power-ups.ts';
import { ROW } from '../field.ts';
import { CANNON_HEIGHT } from '../sprites/paddle.ts';
import { cue, type EventOf, HULL_GREY, JOLTS, type Props, strike, withinWalls } from './reaction.ts';

/** Captions stand this far above the paddle. */
const CAPTION_ROWS = 1.5;

export function reactToPlayer(props: Props, event: BricksEvent): void {
  const { effects } = props;
  switch (event.type) {
    case 'wall-bounce':
      strike(props, event, AMBER, 3);
      break;
    case 'launch':
    case 'paddle-bounce':
      strike(props, event, CYAN, 6);
      break;
    case 'grab':
    case 'deflect':
      effects.shockwave(cue(event), AMBER, 36);
      break;
    case 'ball-lost':
      effects.sparks(cue(event), CORAL, 12);
      break;
    case 'fire':
      for (const x of [event.left, event.right]) {
        effects.sparkle(cue({ x, y: event.y - CANNON_HEIGHT / ROW }), CORAL, 15);
      }
      break;
    case 'power-collect':
      effects.shockwave(cue(event), POWER_COLOURS[event.power], 60);
      effects.sparks(cue(event), POWER_COLOURS[event.power], 12);
      caption(props, event, POWER_UPS[event.power].name, POWER_COLOURS[event.power]);
      break;
    case 'life-lost':
      wreckPaddle(props, event);
      break;
    case 'lost':
      soundAlarm(props);
      break;
  }
}

function caption({ state, effects }: Props, { x }: Point, text: string, colour: Colour): void {
  const words = calloutSprite(text, colour);
  effects.caption(withinWalls(state, cue({ x, y: state.paddle.y - CAPTION_ROWS }), words), words);
}

function soundAlarm({ alarm, shake }: Props): void {
  alarm.trigger();
  shake.jolt(JOLTS.disaster);
}

function wreckPaddle(props: Props, event: EventOf<'life-lost'>): void {
  soundAlarm(props);
  for (const colour of [CORAL, HULL_GREY]) props.effects.debris(cue(event), colour, 12);
  if (event.lives === 0) props.effects.explosion(cue(event), ORANGE, 62);
  // A lost ball has a banner; after a bomb, play goes on.
  else if (event.cause === 'bomb') caption(props, event, 'Life lost', CORAL);
}
