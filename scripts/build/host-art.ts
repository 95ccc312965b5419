// A game's entry in the catalogue names its art for both hosts. Each build puts a blank in place of the other's.
import { join } from 'node:path';
import { ROOT } from '../root.js';

/** As the catalogue imports them. */
export const CANVAS_ART = /^\.\/[^/]+\/canvas\/art\.ts$/;
export const CELL_ART = /^\.\/[^/]+\/cells\/art\.ts$/;

export const ABSENT_ART = join(ROOT, 'scripts/build/absent-art.ts');
