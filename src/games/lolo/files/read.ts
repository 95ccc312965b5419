import type { Reading, SourceFile } from '../../../cartridge/cartridge.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { FileFault, remark } from '../../../formats/fault.ts';
import { counted } from '../../../formats/words.ts';
import type { Content } from '../rules/content.ts';
import { MODES } from '../rules/modes.ts';
import { readGameFile } from './game-file.ts';
import { isScoreFile } from './likeness.ts';

const NOT_A_GAME =
  'these are Lolo high scores, not a game: import them in the High Scores window, ' +
  'or with "pentacade scores lolo --import FILE"';

/** A file is a whole game, so nothing carries over from one to the next. All are checked; the first is played. */
export function readFiles(files: readonly SourceFile[]): Reading<Content> {
  const scores = files.find(isScoreFile);
  if (scores) throw new FileFault(scores.name, NOT_A_GAME);
  const games = files.map(readGameFile);
  const [played, ...rest] = games;
  if (!played) throw new Refusal('expected a Lolo game, found no file');
  return {
    content: played.content,
    mode: played.content.mode,
    warnings: [
      ...games.flatMap((game) => game.warnings),
      ...rest.map(({ name }) => remark(name, `not played: a run takes one file, and ${played.name} is that`)),
    ],
    summary: summarise(played.content),
    report: { levels: games.map(({ content }) => describe(content)) },
  };
}

function summarise({ mode, size, objectives, limit }: Content): string {
  const traits = [size.join('x')];
  if (objectives) traits.push(counted(objectives.length, 'objective'));
  if (limit !== undefined) traits.push(counted(limit, 'move'));
  return `${MODES[mode].name} game (${traits.join(', ')})`;
}

function describe({ mode, size, objectives, limit }: Content): object {
  return { mode, size, objectives: objectives ?? [], limit: limit ?? null };
}
