// What befalls the balls and the paddle.
import { calloutSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, ORANGE } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { POWER_COLOURS } from '../../look.ts';
import { centreOf } from '../../rules/board.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { POWER_UPS } from '../../rules/power-ups.ts';
import { ROW } from '../field.ts';
import { CANNON_HEIGHT } from '../sprites/paddle.ts';
import { cue, type EventOf, float, HULL_GREY, JOLTS, type Props, strike, withinWalls } from './reaction.ts';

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
    case 'floor-bounce':
      strike(props, event, POWER_COLOURS.floor, 8);
      effects.shockwave(cue(event), POWER_COLOURS.floor, 44);
      break;
    case 'scatter':
      effects.shockwave(cue(event), POWER_COLOURS.chaos, 36);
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
      showCatch(props, event);
      break;
    case 'prize':
      float(props, cue({ x: event.x, y: event.y - 1 }), pointsSprite(event.points, AMBER, 24));
      break;
    case 'power-snatch':
      if (event.isCollected) effects.shockwave(cue(event), POWER_COLOURS.joker, 44);
      else effects.explosion(cue(event), POWER_COLOURS.joker, 22);
      break;
    case 'power-end':
      if (event.power === 'frozen')
        effects.debris(cue(centreOf(props.state.paddle)), POWER_COLOURS.frozen, 16);
      break;
    case 'life-gained':
      caption(props, event, 'Extra Life', POWER_COLOURS.life);
      effects.shockwave(cue(event), POWER_COLOURS.life, 130);
      effects.debris(cue(event), POWER_COLOURS.life, 16);
      break;
    case 'life-lost':
      wreckPaddle(props, event);
      break;
    case 'lost':
      soundAlarm(props);
      break;
  }
}

function showCatch(props: Props, event: EventOf<'power-collect'>): void {
  const { name, tone } = POWER_UPS[event.power];
  const colour = POWER_COLOURS[event.power];
  props.effects.shockwave(cue(event), colour, 60);
  props.effects.sparks(cue(event), colour, 12);
  // A prize shows its points instead.
  if (tone !== 'points') caption(props, event, name, colour);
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
  // A lost rally has a banner; after a bomb, play goes on.
  else if (event.cause === 'bomb') caption(props, event, 'Life lost', CORAL);
}
