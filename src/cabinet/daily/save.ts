import { type Day, dailySetup } from '../../replay/daily.ts';
import { setupId } from '../../replay/replay.ts';
import type { Machine } from '../machine.ts';
import { replayIn, type Save } from '../saves.ts';

/** An assisted run would not count, so it is left to the game's own Continue. */
export function saveOfDay({ game, saves }: Machine, day: Day): Save | undefined {
  const wanted = setupId({ game: game.id, content: undefined, ...dailySetup(game, day) });
  return saves.all().find((save) => {
    const replay = replayIn(save);
    return replay !== undefined && !replay.assisted && setupId(replay) === wanted;
  });
}
