import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { rightText } from '../../../../draw/cells/widgets.ts';
import { AMBER, GREEN, INK, LINE, MUTED, PANEL, TEXT } from '../../../../draw/palette.ts';
import { POWER_UP_COLOURS, SHORT_NAMES } from '../../look.ts';
import { canAfford } from '../../rules/crafting.ts';
import { CRAFTED_KINDS, type CraftedKind, POWER_UPS } from '../../rules/power-up-kinds.ts';
import type { World } from '../../rules/state.ts';
import type { OutpostScene } from '../../scene.ts';
import { BADGES } from '../pickups.ts';

export const BELT_ROWS = 2;
/** In columns, with the gap after it. */
const WIDEST_SLOT = 20;
const CRAFT = 'craft';

interface Slot {
  readonly kind: CraftedKind;
  readonly key: string;
  readonly isChosen: boolean;
}

function drawSlot(surface: CellSurface, { belt, stock }: World, { kind, key, isChosen }: Slot): void {
  const isHeld = belt[kind] > 0;
  const colour = isHeld ? POWER_UP_COLOURS[kind] : MUTED;
  surface.clear(isHeld ? LINE : PANEL);
  const next = surface.text(0, 0, ` ${key} `, isHeld ? INK : MUTED, isHeld ? colour : LINE);
  const badgeEnd = surface.text(next + 1, 0, BADGES[kind], colour);
  const right = Math.max(surface.width - 1, Math.min(surface.width, badgeEnd + CRAFT.length));
  if (!isHeld && canAfford(stock, kind)) rightText(surface, right, 0, CRAFT, GREEN);
  else rightText(surface, right, 0, `×${belt[kind]}`, isHeld ? TEXT : MUTED);
  if (isChosen) surface.put(0, 1, '►', AMBER);
  const { name } = POWER_UPS[kind];
  surface.text(1, 1, name.length < surface.width ? name : SHORT_NAMES[kind], isHeld ? TEXT : MUTED);
}

export function drawBelt(surface: CellSurface, world: World, scene: OutpostScene | undefined): void {
  const pitch = Math.min(WIDEST_SLOT, Math.floor(surface.width / CRAFTED_KINDS.length));
  const left = (surface.width - pitch * CRAFTED_KINDS.length + 1) >> 1;
  surface.clear(INK);
  for (const [index, kind] of CRAFTED_KINDS.entries()) {
    const box = { x: left + index * pitch, y: 0, width: pitch - 1, height: BELT_ROWS };
    const key = scene?.beltKeys[index] ?? String(index + 1);
    drawSlot(surface.region(box), world, { kind, key, isChosen: scene?.chosenSlot === index });
  }
}
