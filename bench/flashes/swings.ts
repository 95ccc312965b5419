// The changes that WCAG counts at one spot: each from a peak to a valley or back, however gradually.
import { type Light, lightOf } from './light.ts';

const LEAST_LUMINANCE_CHANGE = 0.1;
/** Between two lights that are both brighter than this, no change counts. */
const GLARE_LUMINANCE = 0.8;
const LEAST_HUE_CHANGE = 0.2;
const PURE_RED = lightOf(1, 0, 0);

export interface Swing {
  /** Whether the last change was to brighter, or to red. */
  readonly isUp: boolean | undefined;
  /** Whether this light completes a change that opposes the last one. */
  turnsAt(light: Light): boolean;
}

export class GeneralSwing implements Swing {
  isUp: boolean | undefined;
  /** Since the last change. */
  private darkest = Number.POSITIVE_INFINITY;
  private brightest = Number.NEGATIVE_INFINITY;

  turnsAt({ luminance }: Light): boolean {
    this.darkest = Math.min(this.darkest, luminance);
    this.brightest = Math.max(this.brightest, luminance);
    const rises = this.isUp !== true && counts(this.darkest, luminance);
    const falls = this.isUp !== false && counts(luminance, this.brightest);
    if (!rises && !falls) return false;
    this.isUp = rises;
    this.darkest = luminance;
    this.brightest = luminance;
    return true;
  }
}

function counts(darker: number, brighter: number): boolean {
  return brighter - darker >= LEAST_LUMINANCE_CHANGE && darker < GLARE_LUMINANCE;
}

export class RedSwing implements Swing {
  /** Since the last change: the reddest light of a red spell, or the least red of another. */
  private extreme: Light | undefined;

  get isUp(): boolean | undefined {
    return this.extreme?.isSaturatedRed;
  }

  turnsAt(light: Light): boolean {
    const extreme = this.extreme ?? light;
    const turns = light.isSaturatedRed !== extreme.isSaturatedRed && apart(light, extreme) > LEAST_HUE_CHANGE;
    const isRedder = apart(light, PURE_RED) < apart(extreme, PURE_RED);
    const goesFurther = light.isSaturatedRed === extreme.isSaturatedRed && isRedder === light.isSaturatedRed;
    this.extreme = turns || goesFurther ? light : extreme;
    return turns;
  }
}

function apart(one: Light, other: Light): number {
  return Math.sqrt((one.u - other.u) ** 2 + (one.v - other.v) ** 2);
}
