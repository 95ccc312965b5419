import type { Attendant } from '../../cartridge/cartridge.ts';
import type { Dialog, Offer, Tally, Text } from '../../cartridge/dialog.ts';
import { POWER_UP_COLOURS } from './look.ts';
import { missingFor } from './rules/crafting.ts';
import { CRAFTED_KINDS, type CraftedKind, MATERIALS, MAX_LIVES, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import { playerOf } from './rules/world.ts';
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
      {
        kind: 'tallies',
        label: 'In stock',
        tallies: stockOf(world),
        host: { figure: 'companion', text: standingOf(world) },
      },
      { kind: 'offers', offers },
      remarkOf(world, counter.refusal),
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
  const owned = world.belt[kind] + world.orders.filter((order) => order === kind).length;
  const colour = POWER_UP_COLOURS[kind];
  return { figure: kind, name, text: summary, colour, owned, costs, isLocked: shortfall !== '', button };
}

/** The panel covers the readouts, and these decide what is worth making. */
function standingOf(world: World): string {
  const { health, player } = playerOf(world);
  return `${Math.ceil((100 * health.current) / health.max)}% fit, ${player.lives} of ${MAX_LIVES} lives`;
}

function remarkOf({ orders }: World, refusal: string | undefined): Text {
  const counts = [...new Set(orders)].map((kind) => {
    const count = orders.filter((order) => order === kind).length;
    return count > 1 ? `${POWER_UPS[kind].name} ×${count}` : POWER_UPS[kind].name;
  });
  const isIdle = counts.length === 0;
  const queue = isIdle
    ? 'Your companion makes each order, and brings it to your belt.'
    : `On order: ${counts.join(', ')}`;
  if (refusal) return { kind: 'text', text: `${queue}\n${refusal}`, tone: 'warning' };
  return { kind: 'text', text: queue, tone: isIdle ? 'muted' : 'good' };
}
