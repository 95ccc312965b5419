import type { Description, Transition } from '../replay/environment.ts';
import { detached } from './detached.ts';
import { FileEnvironment } from './file-environment.ts';
import type { FileOpening } from './file-opening.ts';
import type { GameId, Games, Input } from './games.ts';
import { SHELF, shelved } from './shelf.ts';

interface ResetRequest {
  /** By default a file's own, or else the game's first. */
  readonly mode?: string;
  /** By default the one after the last run's, starting at 1. */
  readonly seed?: number;
  readonly options?: Readonly<Record<string, number>>;
  /** The text of each level or config. */
  readonly files?: readonly string[];
}

/** Every answer is yours to keep or change. A call that throws has changed nothing. */
export interface Gym<Id extends GameId> {
  /** The game's clock, its modes and the range of each input. */
  describe(): Description;
  /** Starts a run. */
  reset(request?: ResetRequest): FileOpening<Games[Id]>;
  /** Plays one tick or turn, or `repeat` of them. With two players, it takes a list of two inputs. */
  step(input: Input<Id> | readonly Input<Id>[], repeat?: number): Transition<Games[Id]>;
  /** The replay file of the run so far. */
  replay(): Uint8Array;
}

/** `pentacade gym`, in this process. */
export function createGym<Id extends GameId>(game: Id): Gym<Id> {
  const environment = new FileEnvironment(shelved(game), Object.values(SHELF));
  return {
    describe: () => detached(environment.describe()),
    reset: (request = {}) => detached(environment.resetFrom(request)),
    step: (input, repeat) => detached(environment.step(input, repeat)),
    replay: () => environment.replay(),
  };
}
