// WCAG 2.2's general and red flash thresholds, applied to frames as they come.
import type { Point } from '../../src/engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { type Light, meanLight, type Pixels } from './light.ts';
import { GeneralSwing, RedSwing, type Swing } from './swings.ts';

/** WCAG's. */
export const SCREEN = { width: 1024, height: 768 };
/** From one sample to the next, in pixels. */
const PITCH = 8;
/** The side of a sample, in pixels. It evens out squares of a tenth of a degree, which WCAG exempts. */
const PATCH = 7;
const SAMPLES = { width: SCREEN.width / PITCH, height: SCREEN.height / PITCH };
/** Ten degrees of sight are a third of the screen each way. In samples. */
const GLANCE = { width: 43, height: 32 };
/** Three flashes, each a pair of opposing changes. */
const MOST_CHANGES_A_SECOND = 6;
/** WCAG adds up only what flashes concurrently: here, what changes the same way within a twentieth of a second. */
const CONCURRENT_FRAMES = 3;
/** Of a glance. */
export const MOST_FLASHING_SHARE = 0.25;

/** The largest share of any glance that has flashed at once, more than three times in a second. */
export interface Flashing {
  readonly general: number;
  readonly red: number;
}

/** What one place on the screen shows, and which spot of the ground that is. */
interface Sample {
  readonly light: Light | undefined;
  readonly spot: number;
}

/** Counts one kind of change at every spot. */
class ChangeMap {
  worstShare = 0;
  private readonly spots: { readonly swing: Swing; changedAt: number[] }[];

  constructor(createSwing: () => Swing) {
    const length = SAMPLES.width * SAMPLES.height;
    this.spots = Array.from({ length }, () => ({ swing: createSwing(), changedAt: [] }));
  }

  see(samples: readonly Sample[], frame: number): void {
    const ways = samples.map((sample) => this.flashingWay(sample, frame));
    for (const way of [true, false].filter((isUp) => ways.includes(isUp))) {
      this.worstShare = Math.max(this.worstShare, fullestGlance(ways.map((isUp) => isUp === way)));
    }
  }

  /** Whether it has just gone up or down, if that was one change too many. */
  private flashingWay({ light, spot }: Sample, frame: number): boolean | undefined {
    const history = this.spots[spot];
    if (!history) return undefined;
    const { swing, changedAt } = history;
    if (light && swing.turnsAt(light)) changedAt.push(frame);
    if (changedAt[0] === frame - TICKS_PER_SECOND) changedAt.shift();
    const isFresh = frame - (changedAt.at(-1) ?? 0) < CONCURRENT_FRAMES;
    return isFresh && changedAt.length > MOST_CHANGES_A_SECOND ? swing.isUp : undefined;
  }
}

/** By a table of the sums above and to the left of each corner. */
function fullestGlance(isFlashing: readonly boolean[]): number {
  const stride = SAMPLES.width + 1;
  const sums = new Int32Array(stride * (SAMPLES.height + 1));
  const sum = (x: number, y: number): number => sums[y * stride + x] ?? 0;
  let most = 0;
  for (let y = 1; y <= SAMPLES.height; y++) {
    for (let x = 1; x <= SAMPLES.width; x++) {
      const own = Number(isFlashing[(y - 1) * SAMPLES.width + x - 1]);
      sums[y * stride + x] = own + sum(x - 1, y) + sum(x, y - 1) - sum(x - 1, y - 1);
      const left = Math.max(0, x - GLANCE.width);
      const top = Math.max(0, y - GLANCE.height);
      most = Math.max(most, sum(x, y) - sum(left, y) - sum(x, top) + sum(left, top));
    }
  }
  return most / (GLANCE.width * GLANCE.height);
}

/** Along one side: where the sample at an index lies on the screen, and its index on the ground, which wraps round. */
function placed(index: number, scroll: number, count: number): { pixel: number; ground: number } {
  const ground = index + Math.ceil(scroll / PITCH);
  return { pixel: ground * PITCH - scroll, ground: ((ground % count) + count) % count };
}

export class FlashMeter {
  private readonly general = new ChangeMap(() => new GeneralSwing());
  private readonly red = new ChangeMap(() => new RedSwing());
  private frames = 0;

  /** Takes sixty frames a second. Samples move with a `scroll`, in whole pixels, as an eye that follows the ground does. */
  see(picture: Pixels, scroll: Point = { x: 0, y: 0 }): void {
    const samples = Array.from({ length: SAMPLES.width * SAMPLES.height }, (_, index): Sample => {
      const across = placed(index % SAMPLES.width, scroll.x, SAMPLES.width);
      const down = placed(Math.floor(index / SAMPLES.width), scroll.y, SAMPLES.height);
      const isInside = across.pixel + PATCH <= picture.width && down.pixel + PATCH <= picture.height;
      return {
        light: isInside ? meanLight(picture, across.pixel, down.pixel, PATCH) : undefined,
        spot: down.ground * SAMPLES.width + across.ground,
      };
    });
    this.general.see(samples, this.frames);
    this.red.see(samples, this.frames);
    this.frames += 1;
  }

  get worst(): Flashing {
    return { general: this.general.worstShare, red: this.red.worstShare };
  }
}
