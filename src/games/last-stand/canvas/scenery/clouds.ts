import { box, oval } from '../../../../draw/canvas/shapes.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { randomBetween } from '../../../../engine/random.ts';
import { every, FOOT, scatter, swell } from './brushes.ts';
import type { Coat, Strip } from './place.ts';

/** A bank of cloud. */
interface Bank {
  readonly crest: number;
  /** How far its top rises and falls. */
  readonly heave: number;
  readonly puffRadius: number;
  readonly bottom: number;
  readonly light: Colour;
  readonly body: Colour;
}

/** Rows of puffs in a bank, each lower and darker than the last. */
const TIERS = 3;

function tierOf({ crest, heave, puffRadius, light, body }: Bank, tier: number): Coat {
  const depth = tier / (TIERS - 1);
  const lit = mix(light, body, 0.62 * depth);
  const shadow = mix(light, body, 0.6 + 0.4 * depth);
  return (painter, random, length) => {
    const rise = (x: number): number => 0.65 * swell(x + tier * 90, length, 2) + 0.35 * swell(x, length, 5);
    const puffs = scatter(random, puffRadius * 0.8, length).map((x) => ({
      x,
      y: crest + heave * rise(x) * (1 - depth / 2) + tier * (puffRadius * 0.7 + heave * 0.25),
      radius: puffRadius * randomBetween(random, 0.55, 1.1),
    }));
    for (const { x, y, radius } of puffs) painter.fill(oval(x, y, radius * 1.25, radius), lit);
    for (const { x, y, radius } of puffs) {
      painter.fill(oval(x + radius * 0.1, y + radius * 0.14, radius * 1.22, radius), shadow);
      painter.fill(box(x - puffRadius, y + radius / 2, 2 * puffRadius, FOOT), shadow);
    }
  };
}

export function cloudBank(bank: Bank): Strip {
  return {
    top: bank.crest - bank.heave - bank.puffRadius * 1.1,
    bottom: bank.bottom,
    coats: every(1, TIERS).map((tier) => tierOf(bank, tier)),
  };
}

export function upsideDown({ top, bottom, coats }: Strip): Strip {
  const overturn =
    (coat: Coat): Coat =>
    (painter, random, length) =>
      painter.at({ x: length, turn: Math.PI }, () => coat(painter, random, length));
  return { top: -bottom, bottom: -top, coats: coats.map(overturn) };
}
