// How the page is cut up. Left alone, the bundler makes a hundred small files, which compress badly.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'vite';
import { ROOT } from '../root.js';

type Chunk = Rolldown.CodeSplittingGroup;

const SOURCE = `${join(ROOT, 'src').replaceAll('\\', '/')}/`;
const GAMES = readdirSync(`${SOURCE}games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** What only the games on a grid or with a moving camera need. */
const TOP_DOWN = ['engine/grid', ...['pixel', 'puppet', 'follower', 'edge-marker'].map(canvasHelper)];

const SOUND = 'draw/sound/';

function canvasHelper(name: string): string {
  return `draw/canvas/${name}`;
}

/** The paths start in src/, and each stands for all that begin with it. */
function chunk(name: string, paths: readonly string[], except: readonly string[] = []): Chunk {
  const isAmong = (id: string, starts: readonly string[]): boolean =>
    starts.some((start) => id.replaceAll('\\', '/').startsWith(SOURCE + start));
  return { name, test: (id) => isAmong(id, paths) && !isAmong(id, except) };
}

function chunksOf(game: string): Chunk[] {
  const own = (...paths: string[]): string[] => paths.map((path) => `games/${game}/${path}`);
  return [
    chunk(game, own('cartridge.ts', 'rules/', 'canvas/'), own('canvas/sound/')),
    chunk(`${game}-sound`, own('canvas/sound/')),
    chunk(`${game}-bot`, own('bot/')),
    chunk(`${game}-files`, own('files/')),
  ];
}

/** In order: each also takes whatever it imports, unless an earlier one has it. */
export const CHUNKS: Chunk[] = [
  { name: 'lobby', tags: ['$initial'] },
  chunk(
    'machine',
    ['cabinet/machine.ts', 'web/screens/game.tsx', 'engine/', 'draw/', 'steering/', 'formats/words.ts'],
    [...TOP_DOWN, SOUND],
  ),
  chunk('sound', [SOUND]),
  chunk('top-down', TOP_DOWN),
  chunk('menus', [
    'cabinet/menus.ts',
    'cabinet/league/',
    'cabinet/replays/',
    'cabinet/levels/',
    'cabinet/data/',
  ]),
  chunk('formats', ['formats/', 'cabinet/recognise.ts']),
  ...GAMES.flatMap(chunksOf),
  chunk('editor', ['cabinet/editor/', 'web/editor/']),
];
