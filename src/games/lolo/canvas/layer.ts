import type { Frame } from '../../../cartridge/art.ts';
import type { Collage } from '../../../draw/canvas/collage.ts';
import type { LoloCartridge } from '../cartridge.ts';
import type { Showing } from '../motion/board-motion.ts';
import type { Layout } from './field.ts';

/** A frame, with where everything lies in it and what the tiles are doing. */
export interface LoloFrame extends Frame<LoloCartridge>, Showing {
  readonly layout: Layout;
}

/** One part of the picture, with whatever it must remember between frames. */
export interface Layer {
  draw(collage: Collage, frame: LoloFrame): void;
}
