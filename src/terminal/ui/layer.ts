import type { CellSurface } from '../../draw/cells/surface.ts';
import { type Box, contains, type Point } from '../../engine/geometry.ts';
import type { KeyInput } from '../input/events.ts';

/** What a control does. */
export interface Behaviour {
  readonly id: string;
  /** The mouse reaches it, but the focus never rests on it. */
  readonly isMouseOnly?: boolean;
  /** Enter or Space; also a click, unless it has `point`. */
  press?(): void;
  /** The mouse went down or was dragged at this place within it. */
  point?(place: Point): void;
  /** A key while it has the focus. Says whether it was used. */
  key?(input: KeyInput): boolean;
  /** Text typed or pasted while it has the focus. */
  type?(text: string): void;
}

/** A control, where it was last drawn. */
export interface Target extends Behaviour {
  readonly box: Box;
  /** The part of the screen that it scrolls within. */
  readonly window: Box | undefined;
}

/** Against a step straight ahead, what a step to the side costs in the search for a neighbour. */
const SIDESTEP_COST = 0.1;

/** The space between two boxes along one axis; negative where they overlap. */
function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(otherStart - (start + length), start - (otherStart + otherLength));
}

/** Infinite where `to` does not lie that way. Left and right reach only this row and those that touch it. */
function distance(from: Box, to: Box, way: Point): number {
  const across = gap(from.x, from.width, to.x, to.width);
  const down = gap(from.y, from.height, to.y, to.height);
  const isAhead = (to.x - from.x) * way.x + (to.y - from.y) * way.y > 0;
  if (!isAhead) return Infinity;
  if (way.x !== 0) return across >= 0 && down <= 0 ? across + (down + 1) * SIDESTEP_COST : Infinity;
  return down >= 0 ? down + Math.max(0, across + 1) * SIDESTEP_COST : Infinity;
}

/** A long list reaches under the controls around its window, which would then seem not to lie beyond it. */
function shownPart({ box, window = box }: Target): Box {
  const top = Math.max(box.y, window.y);
  const bottom = Math.min(box.y + box.height, window.y + window.height);
  return bottom > top ? { ...box, y: top, height: bottom - top } : box;
}

/**
 * The controls of one screen or dialog. They are drawn afresh in every frame and say so here;
 * the focus, the caret and the scrolling last from frame to frame.
 */
export class Layer {
  /** Characters between the caret and the end of the focused field. */
  caretFromEnd = 0;
  scroll = 0;
  /** How far it can scroll, and how many rows show at once. */
  scrolling = { most: 0, page: 0 };
  /** The control that scrolling last brought into view. */
  revealed: string | undefined;
  private targets: Target[] = [];
  private window: Box | undefined;

  constructor(
    /** Without one, the first control takes it. */
    public focus: string | undefined,
    /** In play the keys belong to the game, so the focus only ever marks what the mouse is over. */
    private readonly style: 'focus' | 'hover' = 'focus',
  ) {}

  get focused(): Target | undefined {
    return this.focusable.find((target) => target.id === this.focus);
  }

  private get focusable(): Target[] {
    return this.targets.filter((target) => !target.isMouseOnly);
  }

  /** Runs `draw`, which adds the controls; and again if the focused one turns out to have gone. */
  collect(draw: () => void): void {
    const place = this.focusable.findIndex((target) => target.id === this.focus);
    this.targets = [];
    draw();
    const { focusable } = this;
    if (this.style === 'hover' || this.focused || focusable.length === 0) return;
    this.moveFocus((focusable[Math.max(0, place)] ?? focusable.at(-1))?.id);
    this.collect(draw);
  }

  /** Controls added by `draw` can be clicked only where they show through this window. */
  within(window: Box, draw: () => void): void {
    this.window = window;
    draw();
    this.window = undefined;
  }

  /** Whether any of this part shows through the window that is being drawn. */
  isInView(box: Box): boolean {
    const { window = box } = this;
    return gap(box.y, box.height, window.y, window.height) < 0;
  }

  /** Returns whether it has the focus. */
  add(surface: CellSurface, behaviour: Behaviour): boolean {
    this.targets.push({ ...behaviour, box: surface.box, window: this.window });
    return behaviour.id === this.focus;
  }

  /** The topmost. */
  targetAt(cell: Point): Target | undefined {
    return this.targets.findLast(({ box, window = box }) => contains(box, cell) && contains(window, cell));
  }

  boxOf(id: string): Box | undefined {
    return this.targets.find((target) => target.id === id)?.box;
  }

  moveFocus(id: string | undefined): void {
    if (id === this.focus || !this.focusable.some((target) => target.id === id)) return;
    this.focus = id;
    this.caretFromEnd = 0;
  }

  /** A nudge of the mouse must neither start nor end typing. */
  hover(target: Target | undefined): void {
    if (this.style === 'hover') this.focus = target?.id;
    else if (!this.focused?.type && !target?.type) this.moveFocus(target?.id);
  }

  /** The next control in the order drawn, or with -1 the one before, going round. */
  next(step: number): Target | undefined {
    const { focusable } = this;
    const place = focusable.findIndex((target) => target.id === this.focus);
    return focusable.at((place + step) % focusable.length);
  }

  neighbour(way: Point): Target | undefined {
    const from = this.focused;
    if (!from) return undefined;
    const ranked = this.focusable
      .map((target) => ({ target, distance: distance(shownPart(from), shownPart(target), way) }))
      .filter((candidate) => candidate.distance < Infinity)
      .sort((a, b) => a.distance - b.distance);
    return ranked[0]?.target;
  }

  /** Says whether it moved. */
  scrollBy(rows: number): boolean {
    const before = this.scroll;
    this.scroll = Math.max(0, Math.min(this.scrolling.most, before + rows));
    return this.scroll !== before;
  }

  get scrollsByFocus(): boolean {
    return this.focusable.some((target) => target.window);
  }
}
