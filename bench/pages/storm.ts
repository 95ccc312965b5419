// Runs in the browser: steps and draws a game once a frame, and times it.
import type { CanvasArt } from '../../src/cartridge/art.ts';
import type { CartridgeTypes } from '../../src/cartridge/cartridge.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';

export interface StormFrame {
  /** When the browser began the frame, in milliseconds. */
  readonly at: number;
  readonly scriptMilliseconds: number;
  /** How many there were of each thing that makes the game busy. */
  readonly tallies: Readonly<Record<string, number>>;
}

declare global {
  interface Window {
    playStorm(frames: number): Promise<StormFrame[]>;
  }
}

/** `step` takes one step of the run. */
export async function playStorm<T extends CartridgeTypes>(
  art: CanvasArt<T>,
  run: { readonly state: T['state']; readonly events: readonly T['event'][] },
  frames: number,
  step: () => StormFrame['tallies'],
): Promise<StormFrame[]> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.width = window.innerWidth;
  canvas.height = window.innerHeight;
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The browser gave no canvas');
  const surface = { context, width: canvas.width, height: canvas.height };
  const view = art.createView();

  const record: StormFrame[] = [];
  while (record.length < frames) {
    const at = await new Promise(requestAnimationFrame);
    const started = performance.now();
    const tallies = step();
    view.step(run.state, run.events);
    const clock = { seconds: record.length / TICKS_PER_SECOND, elapsed: 1 / TICKS_PER_SECOND, blend: 1 };
    view.draw(surface, {
      ...clock,
      state: run.state,
      scene: undefined,
      reducedMotion: false,
      isPreview: false,
    });
    record.push({ at, scriptMilliseconds: performance.now() - started, tallies });
  }
  return record;
}
