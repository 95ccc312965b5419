// A letter grid as a sprite, made once.
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { remembered } from '../../../../draw/remembered.ts';

/** It stands on its origin. */
export const standing = remembered((picture: Grid) => pixelSprite(picture));

export const centred = remembered((picture: Grid) => pixelSprite(picture, { anchor: 'middle' }));
