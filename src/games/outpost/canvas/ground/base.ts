// What the crew has laid around its buildings.
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around } from '../../../../draw/canvas/sprite.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { BUILT, type Terrain, TILE, tileIn } from '../../rules/terrain/terrain.ts';

const PAD = { radius: 33, flatness: 0.85, stripe: 0xb8923f, rim: 0x2e3354, deck: 0x434a6e, mark: 0x7c85ad };

/** It shows before the ship lands, and after it has left. */
export const LANDING_PAD = brushSprite('landing pad', around(PAD.radius + 1), (brush) => {
  const disc = (inset: number, colour: number): void =>
    brush.oval(0, 0, PAD.radius - inset, PAD.radius * PAD.flatness - inset, colour);
  disc(0, PAD.rim);
  disc(1, PAD.stripe);
  brush.context.globalCompositeOperation = 'source-atop';
  for (const offset of [-22, -9, 5, 18]) {
    brush.rect(offset, -PAD.radius, 4, 2 * PAD.radius, PAD.rim);
    brush.rect(-PAD.radius, offset * PAD.flatness, 2 * PAD.radius, 3, PAD.rim);
  }
  disc(4, PAD.rim);
  disc(5, PAD.deck);
  brush.ring(0, 0, 17, 14, PAD.mark, 2);
  brush.rect(-7, -1, 14, 2, PAD.mark);
  brush.rect(-1, -6, 2, 12, PAD.mark);
});

/** What each building covers, in pixels. */
export function buildingsOn(terrain: Terrain): Box[] {
  const isBuilt = (column: number, row: number): boolean => tileIn(terrain, column, row) === BUILT;
  return terrain.tiles.flatMap((tile, index) => {
    const column = index % terrain.columns;
    const row = Math.floor(index / terrain.columns);
    if (tile !== BUILT || isBuilt(column - 1, row) || isBuilt(column, row - 1)) return [];
    const box = { x: column * TILE, y: row * TILE, width: TILE, height: TILE };
    while (isBuilt(column + box.width / TILE, row)) box.width += TILE;
    while (isBuilt(column, row + box.height / TILE)) box.height += TILE;
    return box;
  });
}

/** The laboratory is wider than it is deep. */
export function isBerth({ width, height }: Box): boolean {
  return width === height;
}
