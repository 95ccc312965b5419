import type { Colour } from '../../draw/colour.ts';
import type { Gallery } from './gallery.ts';
import type { Layer } from './layer.ts';

/** What every screen, dialog and control is drawn with. */
export interface Kit {
  readonly layer: Layer;
  readonly gallery: Gallery;
  /** The game on show, whose figures and colour these are. */
  readonly gameId: string | undefined;
  readonly accent: Colour;
  readonly reducedMotion: boolean;
  readonly isUnicode: boolean;
  keyLabel(key: string): string;
}
