// What has been seen of a floor, in a panel at the top. Each kind of thing has a shape of its own.
import { blankSurface, grown, type OwnSurface } from '../../../draw/canvas/areas.ts';
import type { Camera } from '../../../draw/canvas/camera.ts';
import { Painter } from '../../../draw/canvas/painter.ts';
import { pixelSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import type { Sprite, Surface } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { mix } from '../../../draw/colour.ts';
import { grid } from '../../../draw/letter-grid.ts';
import { INK, PANEL, STEEL } from '../../../draw/palette.ts';
import { type Box, clamp, contains, type Point } from '../../../engine/geometry.ts';
import { isSolid, letterAt, TILE } from '../rules/plans/plan.ts';
import { isSeen } from '../rules/seen.ts';
import type { Floor } from '../rules/state.ts';
import { Raster } from './school/raster.ts';
import { DECORS } from './school/scenery.ts';
import { SIDE } from './school/survey.ts';

type Mapped = Pick<Floor, 'plan' | 'columns' | 'rows' | 'seen' | 'seenCount' | 'exits' | 'doors' | 'items'>;

/** In tiles. Of a larger floor, the part around the student is shown. */
const MOST = { width: 65, height: 41 };
/** The panel aims at this share of the surface's width and of its height. */
const SHARE = { width: 0.16, height: 0.2 };
const LEAST_TILE_PIXELS = 2;
/** In tiles of the map. */
const MARGIN = 4;
const BORDER = 1.5;
/** A professor behind the part that is not yet mapped still shows. */
const OPACITY = { panel: 0.55, chart: 0.86 };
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

  /** The student's place is in px. The camera is the school's. A floor that fits the surface needs no map. */
  draw(surface: Surface, camera: Camera, floor: Mapped, student: Point): void {
    const tile = SIDE * camera.scale;
    if (floor.columns * tile <= surface.width && floor.rows * tile <= surface.height) return;
    const part = partAround(floor, student);
    const room = Math.min(
      (surface.width * SHARE.width) / part.width,
      (surface.height * SHARE.height) / part.height,
    );
    const scale = Math.max(LEAST_TILE_PIXELS, Math.round(room));
    const panel = this.place(surface, camera, student, part, scale);

    const { context } = surface;
    const rim = grown(panel, Math.round(BORDER * scale));
    const painter = new Painter(context);
    const outline = box(rim.x, rim.y, rim.width, rim.height, 2 * scale);
    painter.faded(OPACITY.panel, () => painter.fill(outline, INK));
    painter.faded(OPACITY.chart, () => {
      painter.stroke(outline, STEEL, Math.ceil(scale / 4));
      context.imageSmoothingEnabled = false;
      context.drawImage(this.chartOf(floor, part).canvas, panel.x, panel.y, panel.width, panel.height);
      context.imageSmoothingEnabled = true;
    });

    const markScale = Math.round(scale / 2);
    this.marks = new Stamper(surface, { x: panel.x, y: panel.y, scale: markScale }, this.marks);
    for (const [sprite, { x, y }] of marksOn(floor, part, student)) {
      // An exit beyond the part shown waits on its edge, and so gives the direction.
      const right = clamp(x / TILE - part.x, 0, part.width);
      const down = clamp(y / TILE - part.y, 0, part.height);
      this.marks.stamp(sprite, { x: (right * scale) / markScale, y: (down * scale) / markScale });
    }
  }

  private place(surface: Surface, camera: Camera, student: Point, part: Box, scale: number): Box {
    const margin = MARGIN * scale;
    const size = { width: part.width * scale, height: part.height * scale };
    const home = { ...size, x: surface.width - size.width - margin, y: margin };
    const tile = SIDE * camera.scale;
    const shown = { x: camera.x + (student.x / TILE) * tile, y: camera.y + (student.y / TILE) * tile };
    const reach = tile * (this.isAside ? SHYNESS.comeBack : SHYNESS.leave);
    this.isAside = shown.x > surface.width / 2 && contains(grown(home, reach), shown);
    return this.isAside ? { ...home, x: margin } : home;
  }

  /** A pixel to a tile, painted again only when it would differ. */
  private chartOf(floor: Mapped, part: Box): OwnSurface {
    const key = `${part.x} ${part.y} ${floor.seenCount}`;
    const kept = this.chart?.of === floor ? this.chart : undefined;
    if (kept?.key === key) return kept.surface;
    const surface = kept?.surface ?? blankSurface(part);
    const image = surface.context.createImageData(part.width, part.height);
    paintSeen(new Raster(part, new Int32Array(image.data.buffer)), floor, part);
    surface.context.putImageData(image, 0, 0);
    this.chart = { of: floor, key, surface };
    return surface;
  }
}

/** In tiles. */
function partAround({ columns, rows }: Mapped, student: Point): Box {
  const width = Math.min(columns, MOST.width);
  const height = Math.min(rows, MOST.height);
  return {
    x: clamp(Math.floor(student.x / TILE - width / 2), 0, columns - width),
    y: clamp(Math.floor(student.y / TILE - height / 2), 0, rows - height),
    width,
    height,
  };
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
    ...floor.exits.map((exit) => marked(MARKS.exit, exit)),
    marked(MARKS.student, student),
  ];
}
