import type { Attendant } from '../../cartridge/cartridge.ts';
import type { Dialog, Offer, Tally, Text } from '../../cartridge/dialog.ts';
import { missingFor } from './rules/crafting.ts';
import { CRAFTED_KINDS, type CraftedKind, MATERIALS, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import { shortfallOf } from './words.ts';

/** What the panel shows that the world does not hold, and what its buttons do. */
export interface Counter {
  /** Why the last order was refused. */
  readonly refusal: string | undefined;
  order(kind: CraftedKind): void;
  leave(): void;
}

export function stockOf({ stock }: World): Tally[] {
  return MATERIALS.map((figure) => ({ figure, name: POWER_UPS[figure].name, count: stock[figure] }));
}

export function laboratoryPanel(world: World, counter: Counter, keys: Pick<Attendant, 'keyOf'>): Dialog {
  const offers = CRAFTED_KINDS.map((kind) => offerOf(world, kind, counter, keys.keyOf(kind)));
  const press = (): void => counter.leave();
  return {
    id: 'laboratory',
    title: 'Laboratory',
    size: 'large',
    blocks: [
      { kind: 'tallies', label: 'In stock', tallies: stockOf(world) },
      { kind: 'offers', offers },
      counter.refusal ? { kind: 'text', text: counter.refusal, tone: 'warning' } : queueOf(world),
    ],
    buttons: [
      { kind: 'button', id: 'leave', label: 'Back to the fight', key: keys.keyOf('interact'), press },
    ],
    // Space dodges, and may be on its way down already: it must not buy anything.
    focus: 'leave',
    close: press,
  };
}

function offerOf(world: World, kind: CraftedKind, counter: Counter, key: string | undefined): Offer {
  const { name, summary, recipe } = POWER_UPS[kind];
  const missing = missingFor(world.stock, kind);
  const shortfall = shortfallOf(missing);
  const costs = MATERIALS.filter((material) => recipe[material] > 0).map((material) => ({
    figure: material,
    name: POWER_UPS[material].name,
    count: recipe[material],
    isMet: missing[material] === 0,
  }));
  const label = shortfall ? `Need ${shortfall}` : 'Craft';
  const button = { kind: 'button', id: kind, label, key, press: (): void => counter.order(kind) } as const;
  return { figure: kind, name, text: summary, costs, isLocked: shortfall !== '', button };
}

function queueOf({ orders }: World): Text {
  if (orders.length === 0) {
    return {
      kind: 'text',
      text: 'Your companion makes each order, and brings it to your belt.',
      tone: 'muted',
    };
  }
  const counts = [...new Set(orders)].map((kind) => {
    const count = orders.filter((order) => order === kind).length;
    return count > 1 ? `${POWER_UPS[kind].name} ×${count}` : POWER_UPS[kind].name;
  });
  return { kind: 'text', text: `On order: ${counts.join(', ')}`, tone: 'good' };
}
