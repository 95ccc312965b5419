import type { Blueprint } from '../../../../cartridge/blueprint.ts';
import { LAYOUT_BLUEPRINT } from './layout.ts';
import { SET_BLUEPRINT } from './set.ts';

export const blueprints: readonly Blueprint[] = [SET_BLUEPRINT, LAYOUT_BLUEPRINT];
