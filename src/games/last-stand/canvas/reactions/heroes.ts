import { calloutSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { scaled } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { WHITE } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { HERO_COLOURS, PICKUP_COLOURS } from '../../look.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import { HERO_SIZE } from '../../rules/field.ts';
import { PICKUPS } from '../../rules/pickup-kinds.ts';
import { comboColourOf } from '../sprites/displays.ts';
import { type EventOf, fireball, float, JOLTS, onField, type Props } from './reaction.ts';

const CALLOUT_SCALE = 1.4;
const RING_RADIUS = 130;

export function reactToHeroes(props: Props, event: LastStandEvent): void {
  const { effects, shake } = props;
  switch (event.type) {
    case 'bomb':
      props.ripple(event);
      props.glare.trigger();
      shake.jolt(JOLTS.disaster);
      break;
    case 'graze':
      effects.sparkle(event, WHITE, 20);
      effects.sparks(event, colourOf(event), 2);
      break;
    case 'shield-break':
      effects.shockwave(event, PICKUP_COLOURS.shield, RING_RADIUS);
      effects.debris(event, PICKUP_COLOURS.shield, 16);
      callOut(props, event, 'Shield down', PICKUP_COLOURS.shield);
      shake.jolt(JOLTS.thud);
      break;
    case 'life-lost':
      fireball(props, event, 'large');
      effects.debris(event, colourOf(event), 18);
      effects.sparks(event, colourOf(event), 16);
      props.alarm.trigger();
      shake.jolt(JOLTS.disaster);
      break;
    case 'hero-return':
      effects.shockwave(event, colourOf(event), RING_RADIUS);
      break;
    case 'pickup-appear':
    case 'pickup-vanish':
      effects.sparkle(event, PICKUP_COLOURS[event.kind], 44);
      break;
    case 'pickup-collect':
      celebrate(props, event);
      break;
    case 'combo': {
      const hero = props.state.heroes.find(({ lives }) => lives > 0);
      if (hero && event.isRising)
        callOut(props, hero, `Combo ×${event.multiplier}`, comboColourOf(event.multiplier));
      break;
    }
  }
}

function colourOf({ player }: { readonly player: number }): Colour {
  return HERO_COLOURS[player] ?? WHITE;
}

function callOut({ effects }: Props, { x, y }: Point, text: string, colour: Colour): void {
  const words = scaled(calloutSprite(text, colour), CALLOUT_SCALE);
  effects.caption(onField({ x, y: y - HERO_SIZE.height * 0.8 }, words), words);
}

function celebrate(props: Props, event: EventOf<'pickup-collect'>): void {
  const colour = PICKUP_COLOURS[event.kind];
  props.effects.shockwave(event, colour, RING_RADIUS);
  props.effects.sparks(event, colour, 12);
  if (event.points > 0) float(props, event, pointsSprite(event.points, colour, 24));
  else callOut(props, props.state.heroes[event.player] ?? event, PICKUPS[event.kind].name, colour);
}
