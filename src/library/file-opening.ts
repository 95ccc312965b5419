// Apart from `FileEnvironment`, so that the package's types reach no cartridge, and need no DOM.
import type { GameTypes } from '../engine/game.ts';
import type { Opening } from '../replay/environment.ts';

export interface FileOpening<T extends GameTypes> extends Opening<T> {
  /** What is odd about the files. */
  readonly warnings: readonly string[];
}
