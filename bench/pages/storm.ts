// Runs in the browser, before the page: rigs a game so that its next run is a storm.
import type { Cartridge, CartridgeTypes, Controller } from '../../src/cartridge/cartridge.ts';
import type { Setup } from '../../src/engine/game.ts';
import { modeOf } from '../../src/engine/setup.ts';

/** How many there were of each thing that makes the game busy. */
export type Tally = Readonly<Record<string, number>>;

declare global {
  interface Window {
    /** One for each step so far. */
    stormTallies: Tally[];
  }
}

interface Storm<T extends CartridgeTypes> {
  readonly setup: Setup<T['content']>;
  /** Changes the first state. */
  gather?(state: T['state']): void;
  /** Keeps the storm up, and gives the tick's inputs. */
  stoke(state: T['state']): readonly T['input'][] | undefined;
  tally(state: T['state'], events: readonly T['event'][]): Tally;
}

export function countOf<Event extends { readonly type: string }>(
  events: readonly Event[],
  type: Event['type'],
): number {
  return events.filter((event) => event.type === type).length;
}

/** All else is the real thing: the rules, the view, the controller's readouts, the sounds and the saves. */
export function rig<T extends CartridgeTypes>(cartridge: Cartridge<T>, storm: Storm<T>): void {
  const { game, createController } = cartridge;
  const first = game.start(storm.setup);
  storm.gather?.(first);
  window.stormTallies = [];
  Object.assign(game, { modes: [modeOf(game, storm.setup.mode)], start: () => first });
  cartridge.createController = (attendant) => takenOver(createController(attendant), storm);
}

function takenOver<T extends CartridgeTypes>(controller: Controller<T>, storm: Storm<T>): Controller<T> {
  const poll = controller.poll.bind(controller);
  const notice = controller.notice?.bind(controller);
  controller.poll = (state, controls) => {
    poll(state, controls);
    return storm.stoke(state);
  };
  controller.notice = (state, events) => {
    notice?.(state, events);
    window.stormTallies.push(storm.tally(state, events));
  };
  return controller;
}
