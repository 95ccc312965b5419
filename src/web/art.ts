import type { CanvasArt } from '../cartridge/art.ts';
import { CATALOGUE } from '../games/index.ts';

const PIXEL_FONT = '16px "Press Start 2P"';

export async function loadArt(gameId: string): Promise<CanvasArt | undefined> {
  // Sprites are painted once, so the font has to be there first. Without it, they make do.
  const font = document.fonts.load(PIXEL_FONT).catch(() => []);
  const [art] = await Promise.all([CATALOGUE.find(({ id }) => id === gameId)?.canvas(), font]);
  return art;
}

/** Each game's art, fetched when it is first asked for. */
export class ArtStore {
  private readonly arts = new Map<string, CanvasArt | undefined>();

  constructor(
    private readonly onLoad: () => void,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Nothing until it has loaded. */
  of(gameId: string): CanvasArt | undefined {
    if (!this.arts.has(gameId)) this.load(gameId).then(this.onLoad, this.onFailure);
    return this.arts.get(gameId);
  }

  private async load(gameId: string): Promise<void> {
    this.arts.set(gameId, undefined);
    this.arts.set(gameId, await loadArt(gameId));
  }
}
