// The floors where their own colours would be greys.
import type { Capabilities } from '../../../../draw/cells/capabilities.ts';
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import type { LookId } from '../../rules/plans/plan.ts';
import { LOOKS, type Look } from './looks.ts';

/** The few dark hues are strong, so a floor has one, and grey beside it. */
const IN_256: Readonly<Record<LookId, Partial<Look>>> = {
  halls: { corridor: DARK.navy, top: 0x8787af, face: 0xaf5f5f },
  library: { room: DARK.red },
  laboratories: { room: DARK.teal },
  gym: { room: DARK.navy },
  basement: {},
};

export function lookOf(id: LookId, { colours }: Capabilities): Look {
  return colours === '256' ? { ...LOOKS[id], ...IN_256[id] } : LOOKS[id];
}
