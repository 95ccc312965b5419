import type { Brush, Cell, Layer } from '../../cartridge/blueprint.ts';
import { clamp } from '../../engine/geometry.ts';
import { cellOf, partsOf } from './cells.ts';
import type { Editor } from './editor.ts';

/** The layer being drawn on, and the brush in hand there. */
export class Palette {
  /** Of the layer, from the bottom. */
  depth = 0;
  /** A brush's id, by depth. */
  private readonly chosen = new Map<number, string>();
  private wantedAmount = 0;

  constructor(private readonly editor: Editor) {}

  get layer(): Layer {
    const { layers } = this.editor.blueprint;
    return layers[this.depth] ?? layers[0];
  }

  get brushes(): readonly Brush[] {
    return this.layer.brushes(this.editor.sheet.values);
  }

  /** A field may have taken the chosen one away. The first that leaves a mark is then in hand. */
  get brush(): Brush | undefined {
    const { brushes, layer } = this;
    const chosen = this.chosen.get(this.depth);
    return brushes.find(({ id }) => id === chosen) ?? brushes.find(({ id }) => id !== layer.blank);
  }

  /** What painting leaves. */
  get cell(): Cell {
    const { brush } = this;
    return brush ? this.cellFrom(brush) : this.layer.blank;
  }

  get amount(): number | undefined {
    return partsOf(this.cell).amount;
  }

  cellFrom({ id, amount }: Brush): Cell {
    return cellOf(id, amount && clamp(this.wantedAmount, amount.min, amount.max));
  }

  nameOf(cell: Cell): string {
    return this.layer.lookOf(cell, this.editor.sheet.values).name;
  }

  choose({ id }: Brush): void {
    this.chosen.set(this.depth, id);
    this.announce();
  }

  /** The brush so many places on from the one in hand, going round. */
  neighbour(step: number): Brush | undefined {
    const { brushes, brush } = this;
    return brushes.at((brushes.findIndex(({ id }) => id === brush?.id) + step) % brushes.length);
  }

  setAmount(amount: number): void {
    this.wantedAmount = amount;
    this.announce();
  }

  turnTo(depth: number): void {
    this.depth = depth % this.editor.blueprint.layers.length;
    this.announce();
  }

  /** Takes up the brush that paints this cell, and returns whether there is one. */
  pick(cell: Cell): boolean {
    const { brush: id, amount } = partsOf(cell);
    const brush = this.brushes.find((candidate) => candidate.id === id);
    if (!brush) return false;
    this.wantedAmount = amount ?? this.wantedAmount;
    this.choose(brush);
    return true;
  }

  private announce(): void {
    this.editor.announcement = `${this.layer.name}: ${this.nameOf(this.cell)} in hand.`;
  }
}
