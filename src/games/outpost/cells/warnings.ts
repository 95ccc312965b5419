// An attack to come is a bright rim round a dark area, which fills as its time runs out.
import { loopOf, stepOf } from '../../../draw/cells/animation.ts';
import { COLD_FIRE, type Fire, HOT_FIRE } from '../../../draw/cells/blast.ts';
import type { Colour } from '../../../draw/colour.ts';
import { GREEN, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { WarningKind } from '../rules/attack-kinds.ts';
import type { Warning } from '../rules/components.ts';
import type { With } from '../rules/entity.ts';
import { paintCapsule } from './shapes.ts';
import { PAINTS } from './sprites/paints.ts';
import { along, DANGER, mark, type Stage, strokeFor } from './stage.ts';

interface Tones {
  readonly rim: Colour;
  readonly waiting: Colour;
  readonly filled: Colour;
}

const HOSTILE: Tones = { rim: DANGER, waiting: 0x4c1428, filled: 0x871c30 };
const FRIENDLY: Tones = { rim: GREEN, waiting: 0x143c30, filled: 0x1c6044 };
const PORTAL: Tones = { rim: PAINTS.v, waiting: 0x120826, filled: 0x40207c };

export const ACID_FIRE: Fire = [0xf0ffb8, PAINTS.A, PAINTS.a, 0x3e5a1c];
export const VOID_FIRE: Fire = [0xffe4fa, PAINTS.P, PAINTS.V, 0x4a2890];

/** What each burns with when it comes. Those with none only mark where an alien will be. */
export const FIRES: Readonly<Record<WarningKind, Fire | null>> = {
  arrival: null,
  summon: null,
  blink: null,
  bite: HOT_FIRE,
  charge: HOT_FIRE,
  burst: HOT_FIRE,
  stomp: VOID_FIRE,
  acid: ACID_FIRE,
  icicle: COLD_FIRE,
  slam: COLD_FIRE,
  fire: HOT_FIRE,
  beam: VOID_FIRE,
  meteor: HOT_FIRE,
  vent: HOT_FIRE,
};

/** Each sends the area again. */
const FILL_STEPS = 3;
/** The share of a fire's colours that are bright: an area that hurts shows no smoke. */
const FLAME = 0.6;
const PIXELS_PER_ARROW = 20;
const SWIRL = ['×', '+'] as const;
const SWIRLS_PER_SECOND = 5;

function tonesOf({ side, kind }: Warning): Tones {
  if (side === 'crew') return FRIENDLY;
  return FIRES[kind] ? HOSTILE : PORTAL;
}

/** Every rim goes under every area, so that a fan of lanes has one outline and no false gaps. */
export function drawWarnings(stage: Stage, warnings: readonly With<'warning'>[]): void {
  const waiting = warnings.filter(({ warning }) => warning.ticksLeft > 0);
  for (const { warning, position } of waiting) {
    paintCapsule(stage, { ...warning, start: position }, () => tonesOf(warning).rim);
  }
  for (const { warning, position } of waiting) drawArea(stage, warning, position);
  for (const { warning, position } of waiting) drawSign(stage, warning, position);
  for (const { warning, position } of warnings)
    if (warning.ticksLeft <= 0) drawFire(stage, warning, position);
}

function drawArea(stage: Stage, warning: Warning, start: Point): void {
  const { waiting, filled } = tonesOf(warning);
  const spent = Math.floor((1 - warning.ticksLeft / warning.ticksTotal) * (FILL_STEPS + 1)) / FILL_STEPS;
  paintCapsule(stage, { ...warning, start }, ({ isRim, travelled, distance }) => {
    if (isRim) return undefined;
    const share = warning.shape === 'lane' ? travelled / warning.length : distance / warning.radius;
    return share < spent ? filled : waiting;
  });
}

function drawSign(stage: Stage, warning: Warning, start: Point): void {
  if (warning.shape === 'lane') drawArrows(stage, warning, start);
  else if (FIRES[warning.kind]) mark(stage, '!', start, WHITE);
  else mark(stage, loopOf(SWIRL, stage, SWIRLS_PER_SECOND), start, PAINTS.P);
}

function drawFire(stage: Stage, warning: Warning, start: Point): void {
  const fire = FIRES[warning.kind];
  if (!fire || warning.damage === 0) return;
  paintCapsule(stage, { ...warning, start }, ({ distance }) =>
    stepOf(fire, (FLAME * distance) / warning.radius),
  );
}

function drawArrows(stage: Stage, { heading, length }: Warning, start: Point): void {
  const isForward = heading.x + heading.y > 0;
  const arrow = strokeFor(heading, isForward ? '►▼' : '◄▲');
  for (let distance = PIXELS_PER_ARROW; distance < length; distance += PIXELS_PER_ARROW) {
    mark(stage, arrow, along(start, heading, distance), WHITE);
  }
}
