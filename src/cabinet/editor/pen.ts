import type { Brush, Cell, Cells, Layer } from '../../cartridge/blueprint.ts';
import { clamp, type Point } from '../../engine/geometry.ts';
import { type Axis, lineBetween, painted, partsOf, placesOf, regionAt, sizeOf } from './cells.ts';
import type { Editor } from './editor.ts';
import { Palette } from './palette.ts';

/** `pan` leaves the grid alone: the host moves its view. */
export type Tool = 'paint' | 'erase' | 'fill' | 'pick' | 'pan';

const STROKE = 'stroke';
/** A long stroke is stored as it goes. The first finger of a pinch is over before this. */
const KEEP_AFTER_MS = 400;

/** The tool in hand, and where it is. A pointer and the keys both draw through it. */
export class Pen {
  tool: Tool = 'paint';
  cursor: Point = { x: 0, y: 0 };
  readonly mirrors: Record<Axis, boolean> = { across: false, down: false };
  readonly palette: Palette;
  /** The tool of the stroke that is under way. */
  private drawing: Tool | undefined;
  private hasKept = false;
  private keepTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly editor: Editor) {
    this.palette = new Palette(editor);
  }

  /** Whether some of the stroke under way has not been stored. */
  get isWet(): boolean {
    return this.keepTimer !== undefined;
  }

  /** Taking a brush is a wish to paint with it. */
  take(brush: Brush): void {
    this.palette.choose(brush);
    if (this.tool !== 'fill') this.tool = 'paint';
  }

  /** A place, and its images in the mirrors that are on. */
  reflections(place: Point): Point[] {
    const { width, height } = sizeOf(this.editor.sheet);
    const pair = this.mirrors.across ? [place, { ...place, x: width - 1 - place.x }] : [place];
    return this.mirrors.down ? [...pair, ...pair.map(({ x, y }) => ({ x, y: height - 1 - y }))] : pair;
  }

  isInside(place: Point): boolean {
    return this.cells[place.y]?.[place.x] !== undefined;
  }

  stayInside(): void {
    const { width, height } = sizeOf(this.editor.sheet);
    this.cursor = { x: clamp(this.cursor.x, 0, width - 1), y: clamp(this.cursor.y, 0, height - 1) };
  }

  moveTo(place: Point): void {
    this.cursor = place;
    this.stayInside();
    this.editor.announcement = this.describe();
  }

  /** Begins a stroke. */
  press(place: Point, tool = this.tool): void {
    this.lift();
    this.drawing = tool;
    this.cursor = place;
    if (tool !== 'fill') this.drag(place);
    else
      this.apply(
        this.reflections(place).flatMap((start) => regionAt(this.cells, start)),
        place,
      );
  }

  /** The stroke may leave the grid and come back. */
  drag(place: Point): void {
    const line = lineBetween(this.cursor, place);
    if (this.drawing === 'paint' || this.drawing === 'erase') {
      this.apply(
        line.flatMap((point) => this.reflections(point)),
        place,
      );
    }
    if (this.drawing) this.cursor = place;
  }

  /** Ends the stroke, which is one step to undo. */
  lift(): void {
    const { editor, drawing, cursor } = this;
    if (!drawing) return;
    const picked = drawing === 'pick' ? this.cells[cursor.y]?.[cursor.x] : undefined;
    if (this.isWet) editor.keep();
    this.endStroke();
    editor.history.seal();
    this.moveTo(cursor);
    if (picked !== undefined && this.palette.pick(picked)) this.tool = 'paint';
  }

  /** A whole stroke at once, as a key makes it. */
  stroke(from: Point, to: Point, tool = this.tool): void {
    this.press(from, tool);
    this.drag(to);
    this.lift();
  }

  /** For a touch that turns out to begin a pinch. */
  cancel(): void {
    this.editor.history.withdraw(STROKE);
    if (this.hasKept) this.editor.keep();
    this.endStroke();
    this.stayInside();
  }

  /** What is under the cursor, in words. */
  describe(): string {
    const { blueprint, sheet, report, index } = this.editor;
    const { x, y } = this.cursor;
    const names = blueprint.layers.flatMap((layer, depth) => {
      const cell = sheet.layers[depth]?.[y]?.[x] ?? layer.blank;
      return depth > 0 && cell === layer.blank ? [] : [layer.lookOf(cell, sheet.values).name];
    });
    const finding = report.findings.find(
      ({ spot }) => spot?.sheet === index && spot.cell?.x === x && spot.cell.y === y,
    );
    return `Row ${y + 1}, column ${x + 1}: ${names.join(', ')}${finding ? ` (${finding.text})` : ''}`;
  }

  private get cells(): Cells {
    return this.editor.sheet.layers[this.palette.depth] ?? [];
  }

  private keepSoFar(): void {
    this.keepTimer = undefined;
    this.hasKept = true;
    this.editor.keep();
  }

  private endStroke(): void {
    clearTimeout(this.keepTimer);
    this.keepTimer = undefined;
    this.hasKept = false;
    this.drawing = undefined;
  }

  /** `tip` is where the hand is, and so the one place that a unique brush paints. */
  private apply(places: readonly Point[], tip: Point): void {
    const { editor, palette } = this;
    const after = this.inked(places, tip);
    if (after === this.cells) return;
    this.keepTimer ??= setTimeout(() => this.keepSoFar(), KEEP_AFTER_MS);
    const layers = editor.sheet.layers.with(palette.depth, after);
    editor.sketch({ sheets: editor.sheetsWith({ layers }) }, STROKE);
  }

  private inked(places: readonly Point[], tip: Point): Cells {
    const { cells, editor, palette } = this;
    const { layer, brush, cell } = palette;
    if (this.drawing === 'erase') return painted(cells, places, layer.blank);
    if (!brush?.isUnique) return painted(cells, places, cell);
    if (!this.isInside(tip)) return cells;
    // Dragged along, it leaves what it passes over as it was.
    const untouched = editor.history.before(STROKE).sheets[editor.index]?.layers[palette.depth];
    return moved(untouched ?? cells, tip, cell, layer);
  }
}

function moved(cells: Cells, to: Point, cell: Cell, { blank }: Layer): Cells {
  const { brush } = partsOf(cell);
  const others = placesOf(cells, (other) => partsOf(other).brush === brush).filter(
    ({ x, y }) => x !== to.x || y !== to.y,
  );
  return painted(painted(cells, others, blank), [to], cell);
}
