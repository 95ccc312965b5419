// The shapes that hazards are laid in.
import type { Point, Size } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { FIELD, keptOnField } from './field.ts';
import { HAZARDS, type HazardKind } from './shot-kinds.ts';
import type { LastStandState } from './state.ts';

interface Peril extends Size {
  readonly kind: HazardKind;
}

export type PerilId = 'level-beam' | 'upright-beam' | 'slam' | 'geyser' | 'lightning' | 'lava';

const PERILS: Readonly<Record<PerilId, Peril>> = {
  'level-beam': { kind: 'beam', width: FIELD.width, height: 100 },
  'upright-beam': { kind: 'beam', width: 100, height: FIELD.height },
  slam: { kind: 'slam', width: 280, height: 280 },
  geyser: { kind: 'geyser', width: 160, height: FIELD.height },
  lightning: { kind: 'lightning', width: 120, height: FIELD.height },
  lava: { kind: 'lava', width: FIELD.width, height: 340 },
};

export function layHazard(state: LastStandState, peril: Peril, near: Point, emit: Emit): void {
  const { kind, width, height } = peril;
  const { x, y } = keptOnField(near, peril);
  const warningTicks = ticksIn(HAZARDS[kind].warningSeconds);
  const activeTicks = ticksIn(HAZARDS[kind].activeSeconds);
  state.hazards.push({
    kind,
    x,
    y,
    width,
    height,
    warningTicks,
    warningTotal: warningTicks,
    activeTicks,
    activeTotal: activeTicks,
  });
  emit({ type: 'hazard-warning', kind, x, y, width, height });
}

/** Over a place, except that lava floods whichever edge is nearer to it. */
export function layPeril(state: LastStandState, id: PerilId, place: Point, emit: Emit): void {
  const nearerEdge = place.y < FIELD.height / 2 ? 0 : FIELD.height;
  layHazard(state, PERILS[id], { x: place.x, y: id === 'lava' ? nearerEdge : place.y }, emit);
}
