import type { Size } from '../../../engine/geometry.ts';
import { WEAPONS, type WeaponId } from './weapons.ts';

export type PickupKind = WeaponId | 'shield' | 'bomb' | 'life' | 'piercing';

export const PICKUP_SIZE: Size = { width: 80, height: 80 };

interface PickupRow {
  readonly name: string;
  /** How long it stays on the field. */
  readonly seconds: number;
}

const ONSLAUGHT_SECONDS = 10;

export const PICKUPS: Readonly<Record<PickupKind, PickupRow>> = {
  blaster: { name: WEAPONS.blaster.name, seconds: ONSLAUGHT_SECONDS },
  beam: { name: WEAPONS.beam.name, seconds: ONSLAUGHT_SECONDS },
  rockets: { name: WEAPONS.rockets.name, seconds: ONSLAUGHT_SECONDS },
  shield: { name: 'Shield', seconds: ONSLAUGHT_SECONDS },
  bomb: { name: 'Bomb', seconds: ONSLAUGHT_SECONDS },
  life: { name: 'Extra Life', seconds: ONSLAUGHT_SECONDS },
  piercing: { name: 'Piercing Beam', seconds: 4 },
};
