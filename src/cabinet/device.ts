import type { Device } from '../cartridge/controls.ts';
import type { Flow } from './flow.ts';

/** What the player last played with. */
export function deviceOf({ padInHand, host }: Pick<Flow, 'padInHand' | 'host'>): Device {
  if (padInHand) return 'pad';
  return host.isTouched?.() ? 'touch' : 'keys';
}
