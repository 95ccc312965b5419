// The whole map in a panel at the top right. Each kind of thing has a shape of its own.
import { pixelSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { ORIGIN, type Sprite, type Surface } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { type Colour, css, mix } from '../../../draw/colour.ts';
import { grid } from '../../../draw/letter-grid.ts';
import { INK, PANEL, TEXT } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { Entity } from '../rules/entity.ts';
import { isTurned } from '../rules/sides.ts';
import type { World } from '../rules/state.ts';
import { HAZARD, POOL, ROCK, type Terrain, TILE } from '../rules/terrain/terrain.ts';
import { LANDSCAPES } from './ground/landscapes.ts';

type Mapped = Pick<World, 'terrain' | 'planet' | 'entities'>;

/** A tile takes a pixel for each so many of the surface's mean side, so an upright phone gets as fair a share. */
const ROOM_PER_PIXEL = 290;
const LEAST_TILE_PIXELS = 1.5;
/** In tiles. */
const MARGIN = 4;
const BORDER = 2;
/** In pixels: about what an enemy's mark covers, so one mark does for all the enemies in such a square. */
const PATCH = 2 * TILE;
const FRAME_COLOUR = 0x3a4270;

function mark(picture: string, outline: Colour | 'none' = INK): Sprite {
  return pixelSprite(grid(picture), { anchor: 'middle', outline });
}

const MARKS = {
  laboratory: mark('..eee.. .eeeee. wwwwwww wwwewww'),
  ship: mark('..l.. .lll. .lcl. .lll. ll.ll'),
  enemy: mark('r.r .r. r.r', 'none'),
  ally: mark('e.e .e. e.e', 'none'),
  drop: mark('.y. yyy .y.', 'none'),
  companion: mark('cc cc'),
  boss: mark('m...m mmmmm mwmwm mmmmm .m.m.'),
  player: mark('.ww. wwww wwww .ww.'),
};

function markOf(entity: Entity): Sprite | undefined {
  if (entity.enemy) return isTurned(entity) ? MARKS.ally : MARKS.enemy;
  if (entity.powerUp) return MARKS.drop;
  if (entity.boss) return MARKS.boss;
  if (entity.player) return MARKS.player;
  if (entity.companion) return MARKS.companion;
  const action = entity.interactable?.action;
  return action === 'laboratory' || action === 'ship' ? MARKS[action] : undefined;
}

/** The few that matter most go over the crowd. */
function isKey({ player, boss }: Entity): boolean {
  return player !== null || boss !== null;
}

function patchOf({ columns }: Terrain, { x, y }: Point): number {
  return Math.floor(y / PATCH) * columns + Math.floor(x / PATCH);
}

/** The panel and the land, in tiles. */
function chartOf({ terrain, planet }: Mapped, serial: number): Sprite {
  const { columns, rows, tiles } = terrain;
  const { soil, plateau, pool, hazard, ink, isAdrift } = LANDSCAPES[planet];
  const colours: Readonly<Record<number, Colour>> = {
    [ROCK]: mix(plateau[0], ink, 0.25),
    [POOL]: mix(pool[1], pool[2], 0.6),
    [HAZARD]: mix(mix(hazard[0], hazard[2], 0.4), ink, 0.35),
  };
  const bounds = { x: -BORDER, y: -BORDER, width: columns + 2 * BORDER, height: rows + 2 * BORDER };
  return {
    key: `chart ${serial}`,
    bounds,
    paint(painter) {
      const panel = (inset: number): Path2D =>
        box(inset - BORDER, inset - BORDER, bounds.width - 2 * inset, bounds.height - 2 * inset, 3 - inset);
      painter.fill(panel(0), FRAME_COLOUR);
      painter.fill(panel(0.35), PANEL);
      painter.fill(box(0, 0, columns, rows), mix(soil[0], ink, isAdrift ? 0 : 0.45));
      tiles.forEach((tile, index) => {
        const colour = colours[tile];
        if (colour === undefined) return;
        painter.context.fillStyle = css(colour);
        painter.context.fillRect(index % columns, Math.floor(index / columns), 1, 1);
      });
    },
  };
}

export class Minimap {
  private chart: { readonly terrain: Terrain; readonly sprite: Sprite } | undefined;
  private charts = 0;
  /** Both are kept for their sprites. */
  private land: Stamper | undefined;
  private marks: Stamper | undefined;

  /** `shown` is the part of the map that the view shows, in pixels. */
  draw(surface: Surface, world: Mapped, shown: Box): void {
    const { terrain } = world;
    if (this.chart?.terrain !== terrain) this.chart = { terrain, sprite: chartOf(world, this.charts++) };
    const room = Math.sqrt(surface.width * surface.height) / ROOM_PER_PIXEL;
    const scale = Math.max(LEAST_TILE_PIXELS, Math.floor(room));
    const corner = {
      x: Math.round(surface.width - (terrain.columns + MARGIN + BORDER) * scale),
      y: Math.round((MARGIN + BORDER) * scale),
    };
    this.land = new Stamper(surface, { ...corner, scale }, this.land);
    this.land.stamp(this.chart.sprite, ORIGIN);
    drawFrame(this.land, terrain, shown, 1 / scale);

    const markScale = Math.round(scale / 2);
    const perPixel = scale / markScale / TILE;
    const marks = new Stamper(surface, { ...corner, scale: markScale }, this.marks);
    this.marks = marks;
    const stamp = (entity: Entity): void => {
      const sprite = markOf(entity);
      if (sprite) marks.stamp(sprite, { x: entity.position.x * perPixel, y: entity.position.y * perPixel });
    };
    const marked = new Set<number>();
    for (const entity of world.entities) {
      if (isKey(entity)) continue;
      if (markOf(entity) === MARKS.enemy) {
        const patch = patchOf(terrain, entity.position);
        if (marked.has(patch)) continue;
        marked.add(patch);
      }
      stamp(entity);
    }
    for (const entity of world.entities) if (isKey(entity)) stamp(entity);
  }
}

function drawFrame(land: Stamper, { columns, rows }: Terrain, shown: Box, line: number): void {
  const x = Math.max(0, shown.x / TILE);
  const y = Math.max(0, shown.y / TILE);
  const width = Math.min(columns, (shown.x + shown.width) / TILE) - x;
  const height = Math.min(rows, (shown.y + shown.height) / TILE) - y;
  land.paint(({ context }) => {
    context.strokeStyle = css(TEXT, 0.45);
    context.lineWidth = line;
    context.strokeRect(x, y, width, height);
  });
}
