// How a warned attack looks as it lands.
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { WarningKind } from '../../rules/attack-kinds.ts';
import type { OutpostEvent } from '../../rules/events.ts';
import { ICE_SPIKES } from '../sprites/missiles.ts';
import type { Effects } from '../stage.ts';

type Struck = Extract<OutpostEvent, { type: 'struck' }>;

/** Ice runs along a lane, in pixels and seconds. */
const SPIKES = { spacing: 12, foot: 5, speed: 900, seconds: 0.5 };

/** The colour that an attack throws up where it lands, and how hard it shakes the ground: never if it comes by the dozen. */
const IMPACTS: Partial<Record<WarningKind, readonly [Colour, number]>> = {
  burst: [PIXEL[1], 0],
  stomp: [PIXEL.v, 4],
  slam: [PIXEL.C, 4],
  acid: [PIXEL.a, 0],
  icicle: [PIXEL.C, 0],
  meteor: [PIXEL.m, 1],
  fire: [PIXEL.o, 0],
  beam: [PIXEL.m, 0],
};

export function landAttack(effects: Effects, event: Struck): void {
  const impact = IMPACTS[event.kind];
  if (!impact) return;
  const [colour, jolt] = impact;
  effects.shake.jolt(jolt);
  if (event.kind === 'slam' || event.kind === 'icicle') raiseSpikes(effects, event);
  if (event.length > 0) return;
  effects.ring(event, colour, event.radius);
  effects.puffs(event, colour, 6, 4);
  effects.sparks(event, colour, Math.min(20, event.radius / 2));
}

function raiseSpikes(effects: Effects, { x, y, heading, length }: Struck): void {
  for (let along = 0; along <= length; along += SPIKES.spacing) {
    const cue = {
      x: x + heading.x * along,
      y: y + heading.y * along + SPIKES.foot,
      delay: along / SPIKES.speed,
    };
    effects.show(cue, SPIKES.seconds, ({ field }, place, progress) =>
      field.stamp(ICE_SPIKES, place, { opacity: progressOf(progress, 1, 0.6) }),
    );
  }
}
