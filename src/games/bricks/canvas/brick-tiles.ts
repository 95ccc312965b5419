import type { Tile } from '../../../draw/canvas/mural.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import { kindShown, strengthShown } from '../rules/wall.ts';
import { COLUMN, ROW, toArt } from './field.ts';
import { brickSprite } from './sprites/brick.ts';

interface BrickTile extends Tile {
  readonly kind: Brick['kind'];
  readonly pips: number;
}

/** How each brick looks. A tile stays the same object until its brick changes or moves. */
export class BrickTiles {
  private readonly tiles = new WeakMap<Brick, BrickTile>();

  tileOf(state: BricksState, brick: Brick): Tile {
    const known = this.tiles.get(brick);
    const pips = strengthShown(state, brick);
    if (known?.kind === brick.kind && known.pips === pips && known.y === brick.y * ROW) return known;
    const { strength, heals } = BRICKS[brick.kind];
    const isCracked = brick.strength < strength && !heals;
    const sprite = brickSprite({ kind: kindShown(brick), width: brick.width * COLUMN, pips, isCracked });
    const tile = { ...toArt(brick), sprite, kind: brick.kind, pips };
    this.tiles.set(brick, tile);
    return tile;
  }
}
