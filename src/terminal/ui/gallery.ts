import { Projector } from '../../cabinet/projector.ts';
import type { CellArt, View } from '../../cartridge/art.ts';
import type { Listing } from '../../cartridge/cartridge.ts';
import type { Stage } from '../../cartridge/stage.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import type { Point } from '../../engine/geometry.ts';

/** Frames here keep step with the ticks, so drawing between two of them would only show a key later. */
function withoutBlending(view: View<CellSurface>): View<CellSurface> {
  return {
    step: (state, events) => view.step(state, events),
    draw: (surface, frame) => view.draw(surface, { ...frame, blend: 1 }),
    locate: (place) => view.locate(place),
  };
}

/** The games' art, loaded when first wanted, and a view for each stage on show. */
export class Gallery {
  private readonly arts = new Map<string, CellArt>();
  private readonly loading = new Map<string, Promise<void>>();
  private readonly projectors = new Map<Stage, Projector<CellSurface>>();
  private readonly onShow = new Set<Stage>();

  constructor(
    private readonly catalogue: readonly Pick<Listing, 'id' | 'cells'>[],
    private readonly onLoaded: () => void,
  ) {}

  load(gameId: string): Promise<void> {
    const loading = this.loading.get(gameId) ?? this.fetch(gameId);
    this.loading.set(gameId, loading);
    return loading;
  }

  /** Nothing until it has loaded. */
  artOf(gameId: string): CellArt | undefined {
    void this.load(gameId);
    return this.arts.get(gameId);
  }

  project(surface: CellSurface, stage: Stage, reducedMotion: boolean): void {
    const art = this.artOf(stage.gameId);
    if (!art) return;
    const projector = this.projectors.get(stage) ?? new Projector(() => withoutBlending(art.createView()));
    this.projectors.set(stage, projector);
    this.onShow.add(stage);
    projector.draw(surface, stage, reducedMotion);
  }

  locate(stage: Stage, place: Point): Point | undefined {
    return this.projectors.get(stage)?.locate(place);
  }

  /** Lets go of the views that were not drawn in this frame. */
  endFrame(): void {
    for (const [stage, projector] of this.projectors) {
      if (this.onShow.has(stage)) continue;
      projector.close();
      this.projectors.delete(stage);
    }
    this.onShow.clear();
  }

  private async fetch(gameId: string): Promise<void> {
    const art = await this.catalogue.find(({ id }) => id === gameId)?.cells();
    if (art) this.arts.set(gameId, art);
    this.onLoaded();
  }
}
