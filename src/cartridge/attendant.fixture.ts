import { spectatorOf } from '../cabinet/replays/spectator.ts';

/** For a controller under test whose requests do not matter. */
export const IDLE_ATTENDANT = spectatorOf({ options: {} });
