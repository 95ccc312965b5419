import type { Camera } from './camera.ts';
import { TAU } from './shapes.ts';

interface Jolt {
  readonly reach: number;
  /** Negative while it waits. */
  age: number;
}

const JOLT_SECONDS = 0.35;
/** A jolt kicks the field, which swings home. Swinging faster than three times a second would make every edge flicker. */
const SWING_HERTZ = 2.7;

export class Shake {
  private jolts: Jolt[] = [];

  /** `reach` is in the units of the art, and `delay` in seconds. */
  jolt(reach: number, delay = 0): void {
    // A string of blows would be a judder, so one that comes in the wake of another as strong is not felt.
    const isInWake = (other: Jolt): boolean => other.age + delay >= 0 && other.age + delay < JOLT_SECONDS;
    if (this.jolts.some((other) => other.reach >= reach && isInWake(other))) return;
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
    const angle = TAU * SWING_HERTZ * frame.seconds;
    return {
      scale: camera.scale,
      x: camera.x + Math.round(pixels * Math.sin(angle)),
      y: camera.y + Math.round(pixels * Math.cos(angle)),
    };
  }
}
