// What has been seen of a floor, in a panel at the top. Each kind of thing has a shape of its own.
import { blankSurface, grown, type OwnSurface } from '../../../draw/canvas/areas.ts';
import type { Camera } from '../../../draw/canvas/camera.ts';
import { Painter } from '../../../draw/canvas/painter.ts';
import { pixelSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import type { Sprite, Surface } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { css, mix } from '../../../draw/colour.ts';
import { grid } from '../../../draw/letter-grid.ts';
import { INK, PANEL, STEEL } from '../../../draw/palette.ts';
import { type Box, clamp, contains, type Point } from '../../../engine/geometry.ts';
import { exitSignsOf } from '../goals.ts';
import { isSolid, letterAt, TILE } from '../rules/plans/plan.ts';
import { isSeen } from '../rules/seen.ts';
import type { Floor } from '../rules/state.ts';
import { fitTo, partAround } from './minimap-part.ts';
import { Raster } from './school/raster.ts';
import { DECORS } from './school/scenery.ts';
import { SIDE } from './school/survey.ts';

type Mapped = Pick<Floor, 'plan' | 'columns' | 'rows' | 'seen' | 'seenCount' | 'doors' | 'items'>;

/** In tiles of the map. */
const MARGIN = 3;
const BORDER = 1.5;
const PANEL_OPACITY = 0.94;
/** In tiles of the school. It comes back later than it leaves, so that it never flickers between corners. */
const SHYNESS = { leave: 1.5, comeBack: 3.5 };
const WAY_COLOUR = 0x2a3052;

function mark(picture: string): Sprite {
  return pixelSprite(grid(picture), { anchor: 'middle', outline: INK });
}

const MARKS = {
  student: mark('.rr. rrrr wwww .ww.'),
  exit: mark('eeeee ewwwe ewwwe ewwwe'),
  prize: mark('.c. cCc .c.'),
  piece: mark('.y.. yyyy yyy. y.y.'),
  door: mark('ooo oko ooo'),
};

export class Minimap {
  private chart: { readonly of: Mapped; readonly key: string; readonly surface: OwnSurface } | undefined;
  private isAside = false;
  /** Kept for its sprites. */
  private marks: Stamper | undefined;

  /**
   * The student's place is in px. The camera is the school's. Returns what the map covers: nothing, if the floor
   * fits the surface.
   */
  draw(surface: Surface, camera: Camera, floor: Mapped, student: Point): Box | undefined {
    const tile = SIDE * camera.scale;
    if (floor.columns * tile <= surface.width && floor.rows * tile <= surface.height) return undefined;
    const { scale, size } = fitTo(surface, floor);
    const part = partAround(floor, student, size);
    const panel = this.place(surface, camera, [student, ...exitSignsOf(floor.plan)], part, scale);

    const { context } = surface;
    const rim = grown(panel, Math.round(BORDER * scale));
    const painter = new Painter(context);
    const outline = box(rim.x, rim.y, rim.width, rim.height, 2 * scale);
    painter.fill(outline, css(INK, PANEL_OPACITY));
    painter.stroke(outline, STEEL, Math.ceil(scale / 4));
    context.imageSmoothingEnabled = false;
    context.drawImage(this.chartOf(floor, part).canvas, panel.x, panel.y, panel.width, panel.height);
    context.imageSmoothingEnabled = true;

    const markScale = Math.round(scale / 2);
    this.marks = new Stamper(surface, { x: panel.x, y: panel.y, scale: markScale }, this.marks);
    for (const [sprite, { x, y }] of marksOn(floor, part, student)) {
      // An exit beyond the part shown waits on its edge, and so gives the direction.
      const right = clamp(x / TILE - part.x, 0, part.width);
      const down = clamp(y / TILE - part.y, 0, part.height);
      this.marks.stamp(sprite, { x: (right * scale) / markScale, y: (down * scale) / markScale });
    }
    return grown(panel, MARGIN * scale);
  }

  /** On the right, unless it would hide one of the `sights` there. The earlier of them count for more. */
  private place(surface: Surface, camera: Camera, sights: readonly Point[], part: Box, scale: number): Box {
    const margin = MARGIN * scale;
    const size = { width: part.width * scale, height: part.height * scale };
    const home = { ...size, x: surface.width - size.width - margin, y: margin };
    const tile = SIDE * camera.scale;
    const aside = { ...home, x: margin };
    const reach = tile * (this.isAside ? SHYNESS.comeBack : SHYNESS.leave);
    const hidden = sights
      .map(({ x, y }) => ({ x: camera.x + (x / TILE) * tile, y: camera.y + (y / TILE) * tile }))
      .find((shown) => contains(grown(shown.x > surface.width / 2 ? home : aside, reach), shown));
    this.isAside = hidden !== undefined && hidden.x > surface.width / 2;
    return this.isAside ? aside : home;
  }

  /** A pixel to a tile, painted again only when it would differ. */
  private chartOf(floor: Mapped, part: Box): OwnSurface {
    const key = `${part.x} ${part.y} ${floor.seenCount}`;
    const fits = this.chart?.surface.width === part.width && this.chart.surface.height === part.height;
    const kept = fits && this.chart?.of === floor ? this.chart : undefined;
    if (kept?.key === key) return kept.surface;
    const surface = kept?.surface ?? blankSurface(part);
    const image = surface.context.createImageData(part.width, part.height);
    paintSeen(new Raster(part, new Int32Array(image.data.buffer)), floor, part);
    surface.context.putImageData(image, 0, 0);
    this.chart = { of: floor, key, surface };
    return surface;
  }
}

function paintSeen(raster: Raster, floor: Mapped, part: Box): void {
  const wall = mix(DECORS[floor.plan.look].wallTop, PANEL, 0.1);
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      if (isSeen(floor, y * floor.columns + x))
        raster.fill(x, y, 1, 1, isSolid(letterAt(floor.plan, x, y)) ? wall : WAY_COLOUR, 1);
    }
  }
}

/** From back to front. */
function marksOn(floor: Mapped, part: Box, student: Point): (readonly [Sprite, Point])[] {
  const isShown = ({ x, y, tile }: Point & { readonly tile: number }): boolean =>
    isSeen(floor, tile) && contains(part, { x: x / TILE, y: y / TILE });
  const marked = (sprite: Sprite, place: Point): readonly [Sprite, Point] => [sprite, place];
  return [
    ...floor.doors.filter((door) => !door.isOpen && isShown(door)).map((door) => marked(MARKS.door, door)),
    ...floor.items
      .filter(isShown)
      .map((item) => marked(MARKS[item.kind === 'piece' ? 'piece' : 'prize'], item)),
    ...exitSignsOf(floor.plan).map((exit) => marked(MARKS.exit, exit)),
    marked(MARKS.student, student),
  ];
}
