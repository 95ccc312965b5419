import type { Attendant, CartridgeTypes } from '../../cartridge/cartridge.ts';
import type { Setup } from '../../engine/game.ts';

/** For a controller that is asked only for its readouts. Someone watching can change nothing. */
export function spectatorOf({ options }: Pick<Setup, 'options'>): Attendant<CartridgeTypes> {
  return {
    options,
    device: 'keys',
    canUndo: false,
    advice: () => undefined,
    keyOf: () => undefined,
    keyLabelOf: (action) => action,
    undo: () => undefined,
    markAssisted: () => undefined,
    isSilenced: () => false,
    setSilenced: () => undefined,
  };
}
