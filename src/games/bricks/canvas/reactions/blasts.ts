// Explosions in the wall, and the chains that they make.
import { blastSprite, calloutSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Cue } from '../../../../draw/canvas/effects.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, BLUE, ORANGE } from '../../../../draw/palette.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { isCrowded } from '../layer.ts';
import { delayOf } from '../timing.ts';
import { cue, float, JOLTS, type Props } from './reaction.ts';

const BLAST_BLUE = 0x35a7ff;
const BLAST_RADIUS = 62;

/** Classic's charges burn blue; dynamite and Blast Balls burn orange. */
export function showBlasts(props: Props, events: readonly BricksEvent[]): void {
  let fire = ORANGE;
  for (const event of events) {
    if (event.type === 'brick-break') fire = event.kind === '5' ? BLAST_BLUE : ORANGE;
    if (event.type !== 'explosion') continue;
    explode(props, cue(event, delayOf(event.depth)), fire);
  }
  tallyBlasts(props, events);
}

/** Smoke would hide a crowd of balls, so there it is fire alone. */
function explode({ state, effects, shake }: Props, place: Cue, fire: Colour): void {
  if (isCrowded(state)) effects.pop(place, blastSprite(fire, BLAST_RADIUS, 0));
  else effects.explosion(place, fire, BLAST_RADIUS);
  shake.jolt(JOLTS.blast, place.delay);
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
