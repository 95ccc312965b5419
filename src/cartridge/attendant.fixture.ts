import type { Attendant } from './cartridge.ts';

/** For a controller under test whose requests do not matter. */
export const IDLE_ATTENDANT: Attendant = {
  options: {},
  canUndo: false,
  advice: () => undefined,
  keyOf: () => undefined,
  keyLabelOf: (action) => action,
  undo: () => undefined,
  markAssisted: () => undefined,
  isSilenced: () => false,
  setSilenced: () => undefined,
};
