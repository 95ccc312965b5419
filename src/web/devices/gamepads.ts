// All of the gamepad's code that the page loads before it has seen a pad.
import type { Cabinet } from '../../cabinet/cabinet.ts';
import { reasonOf } from '../../engine/refusal.ts';
import type { Hub } from './pads/hub.ts';

/** Pages on plain HTTP may have no such call, and it throws in a frame without the permission. */
export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

export class Gamepads {
  private hub: Hub | undefined;
  private isLoading = false;

  constructor(private readonly cabinet: Cabinet) {
    window.addEventListener('gamepadconnected', () => this.notice());
    // A pad that was pressed while the page was loading has had its event already.
    if (connectedPads().length > 0) this.notice();
  }

  /** Call it before the rules step, so that a press counts in its own frame. */
  poll(nowMs: number): void {
    this.hub?.poll(nowMs);
  }

  private notice(): void {
    const { cabinet, hub, isLoading } = this;
    hub?.watch();
    if (hub || isLoading) return;
    this.isLoading = true;
    Promise.all([import('./pads/hub.ts'), cabinet.openPadPort()]).then(
      ([{ Hub }, port]) => {
        this.hub = new Hub(cabinet, port);
        this.hub.watch();
      },
      (error) => {
        this.isLoading = false;
        cabinet.notify(`The gamepad cannot be used: ${reasonOf(error)}`, 'warning');
      },
    );
  }
}
