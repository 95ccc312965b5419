import type { Camera } from './camera.ts';

interface Jolt {
  readonly reach: number;
  /** Negative while it waits. */
  age: number;
}

const JOLT_SECONDS = 0.35;
/** In radians a second. Unrelated, so that the path never looks like a circle. */
const WOBBLE = { x: 71, y: 89 };

export class Shake {
  private jolts: Jolt[] = [];

  /** `reach` is in the units of the art, and `delay` in seconds. */
  jolt(reach: number, delay = 0): void {
    this.jolts.push({ reach, age: -delay });
  }

  advance(seconds: number): void {
    for (const jolt of this.jolts) jolt.age += seconds;
    this.jolts = this.jolts.filter((jolt) => jolt.age < JOLT_SECONDS);
  }

  /** Only the strongest jolt counts, so that a busy moment stays readable. */
  applyTo(camera: Camera, frame: { readonly seconds: number; readonly reducedMotion: boolean }): Camera {
    if (frame.reducedMotion) return camera;
    const reaches = this.jolts.map(({ reach, age }) => (age < 0 ? 0 : reach * (1 - age / JOLT_SECONDS) ** 2));
    const pixels = Math.max(0, ...reaches) * camera.scale;
    return {
      scale: camera.scale,
      x: camera.x + Math.round(pixels * Math.sin(frame.seconds * WOBBLE.x)),
      y: camera.y + Math.round(pixels * Math.cos(frame.seconds * WOBBLE.y)),
    };
  }
}
