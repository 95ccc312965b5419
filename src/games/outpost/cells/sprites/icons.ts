import { type Sprite, sprite } from '../../../../draw/cells/dots.ts';
import type { PowerUpKind } from '../../rules/power-up-kinds.ts';

export const ICONS: Readonly<Record<PowerUpKind, Sprite>> = {
  health: sprite('WWRWW WRRRW wwRww'),
  movement: sprite('WCC.. wCC.. .CCCI'),
  'extra-life': sprite('PP.PP PPWPP .pPp.'),
  'double-cross': sprite('.GGGW ..... WRRR.'),
  'double-damage': sprite('W...W .WYW. Y...Y'),
  snap: sprite('V.V.V .VWV. V.V.V'),
  immunity: sprite('BBIBB BIIIB .BIB.'),
};
