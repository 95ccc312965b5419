import { starterCells } from '../../../../src/starter/cells/art.ts';
import { look } from '../look.ts';

export const art = starterCells(look);
