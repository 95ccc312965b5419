import { type Sprite, sprite } from '../../../../draw/cells/dots.ts';
import { type Hue, POWER_UP_KINDS, type PowerUpKind, tableOf } from '../../rules/power-up-kinds.ts';
import type { PAINTS } from './paints.ts';

const OWN_ICONS: Readonly<Partial<Record<PowerUpKind, Sprite>>> = {
  health: sprite('WWRWW WRRRW wwRww'),
  movement: sprite('WCC.. wCC.. .CCCI'),
  'extra-life': sprite('PP.PP PPWPP .pPp.'),
  'double-cross': sprite('.GGGW ..... WRRR.'),
  'double-damage': sprite('W...W .WYW. Y...Y'),
  snap: sprite('V.V.V .VWV. V.V.V'),
  immunity: sprite('BBIBB BIIIB .BIB.'),
};

const LETTERS: Readonly<Record<Hue, keyof typeof PAINTS>> = {
  amber: 'Y',
  blue: 'B',
  coral: 'R',
  cyan: 'C',
  green: 'G',
  orange: 'O',
  pink: 'P',
  violet: 'V',
};

function crateOf(hue: Hue): Sprite {
  return sprite('XXXXX XXWXX XXXXX'.replaceAll('X', LETTERS[hue]));
}

export const ICONS = tableOf(POWER_UP_KINDS, ({ colour }, kind) => OWN_ICONS[kind] ?? crateOf(colour));
