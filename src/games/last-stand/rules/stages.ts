import type { BossKind } from './boss-kinds.ts';

export interface Stage {
  readonly name: string;
  readonly boss: BossKind;
}

export const STAGES: readonly Stage[] = [
  { name: 'Sunset Ruins', boss: 'iron-warden' },
  { name: 'Harbour', boss: 'leviathan' },
  { name: 'Foundry', boss: 'furnace' },
  { name: 'Storm', boss: 'tempest' },
  { name: 'Orbit', boss: 'overmind' },
];

/** By its number, from 1. */
export function stageAt(level: number): Stage {
  const stage = STAGES[level - 1];
  if (!stage) throw new RangeError(`There is no stage ${level}`);
  return stage;
}
