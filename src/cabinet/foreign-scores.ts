import type { ForeignScore } from '../cartridge/cartridge.ts';
import type { Game } from '../engine/game.ts';
import { modeOf } from '../engine/setup.ts';
import { digest } from '../replay/digest.ts';
import { mainBoard } from './boards.ts';
import { cleanName, NAMELESS } from './names.ts';
import type { ScoreEntry } from './scores.ts';

/** Each is known by what it says, so importing a file again adds nothing; equal lines in one file stay apart. */
export function entriesOf(game: Game, scores: readonly ForeignScore[]): ScoreEntry[] {
  const date = new Date().toISOString();
  const timesSeen = new Map<string, number>();
  return scores.map(({ mode, name, score, picture }) => {
    const line = digest([mode, name, score, picture]);
    const repeat = timesSeen.get(line) ?? 0;
    timesSeen.set(line, repeat + 1);
    return {
      id: digest([line, repeat]),
      name: cleanName(name) || NAMELESS,
      date,
      board: mainBoard(modeOf(game, mode)),
      unverified: true,
      score,
      result: score,
      outcome: 'lost',
      progress: '',
      picture,
    };
  });
}
