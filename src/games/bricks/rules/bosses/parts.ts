// Bosses are laid out on the default board, and scaled to fit any other.
import type { Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { CELL_ASPECT, paddleRow } from '../board.ts';
import { type Config, DEFAULT_CONFIG } from '../config.ts';
import type { Fight } from './fighter.ts';
import type { Boss, Part, PartKind, Role } from './state.ts';

interface PartRow {
  readonly role: Role;
  /** In columns, on the default board. */
  readonly radius: number;
  readonly strength: number;
}

export const PARTS: Readonly<Record<PartKind, PartRow>> = {
  queen: { role: 'weak', radius: 4.6, strength: 1 },
  comb: { role: 'guard', radius: 2.1, strength: 1 },
  drone: { role: 'guard', radius: 1.6, strength: 1 },
  head: { role: 'armour', radius: 2.8, strength: 1 },
  segment: { role: 'armour', radius: 1.9, strength: 1 },
  tail: { role: 'weak', radius: 2.4, strength: 1 },
  core: { role: 'weak', radius: 3.4, strength: 1 },
  plate: { role: 'guard', radius: 1.4, strength: 2 },
};

/** For so long a boss comes down from above the board, and nothing can touch it. */
export const ENTRANCE_TICKS = ticksIn(1.5);
/** How far above its place it starts, in columns. */
const ENTRANCE_HEIGHT = 30;

export function scaleOf(config: Config): number {
  return Math.min(config.width / DEFAULT_CONFIG.width, paddleRow(config) / paddleRow(DEFAULT_CONFIG));
}

/** It has no place until it is given one. */
export function newPart(kind: PartKind, slot: number): Part {
  // A spread would give parts many shapes, which slows every tick.
  const { role, radius, strength } = PARTS[kind];
  return { kind, role, radius, strength, slot, x: 0, y: 0, vx: 0, vy: 0, age: 0 };
}

export function addPart({ state, boss }: Fight, kind: PartKind, slot = 0): Part {
  const part = newPart(kind, slot);
  part.radius *= scaleOf(state.config);
  boss.parts.push(part);
  return part;
}

export function removePart(boss: Boss, part: Part): void {
  boss.parts = boss.parts.filter((other) => other !== part);
}

/** Moves a part to a spot: so many columns right of the board's middle, and so many below its top. */
export function placePart({ state, boss }: Fight, part: Part, spot: Point): void {
  const scale = scaleOf(state.config);
  const toCome = Math.max(0, 1 - boss.ticks / ENTRANCE_TICKS);
  const x = state.config.width / 2 + spot.x * scale;
  const y = ((spot.y - ENTRANCE_HEIGHT * toCome * toCome) * scale) / CELL_ASPECT;
  part.vx = part.age === 0 ? 0 : x - part.x;
  part.vy = part.age === 0 ? 0 : y - part.y;
  part.x = x;
  part.y = y;
  part.age += 1;
}

export function partsOf(boss: Boss, kind: PartKind): Part[] {
  return boss.parts.filter((part) => part.kind === kind);
}

/** Every boss has exactly one. */
export function weakPartOf(boss: Boss): Part {
  const part = boss.parts.find(({ role }) => role === 'weak');
  if (!part) throw new RangeError(`The ${boss.id} has no weak part`);
  return part;
}
