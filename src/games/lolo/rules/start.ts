import { expectOneOf } from '../../../engine/expect.ts';
import type { Setup } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { type Content, validate } from './content.ts';
import { deal } from './deal.ts';
import { copyGrid } from './grid.ts';
import { isStuck } from './groups.ts';
import { MODE_IDS, MODES, type ModeId, RIVAL, STARTING_LIGHTNING } from './modes.ts';
import { puzzleNumbered } from './puzzles.ts';
import type { LoloState, Player } from './state.ts';

type Occasion = Partial<Pick<LoloState, 'puzzle' | 'isBetweenFriends'>>;

/** Sprint and Duel are Regular with a limit, so they take its files too. */
function adapt(content: Content, mode: ModeId): Content {
  if (content.mode === mode) return content;
  if (content.mode === 'regular' && MODES[mode].limit !== undefined) return validate({ ...content, mode });
  throw new Refusal(`mode: the file is for ${content.mode}, and cannot be played as ${mode}`);
}

function setUp(
  content: Content,
  seed: number,
  { puzzle = null, isBetweenFriends = false }: Occasion,
): LoloState {
  const { tiles, players } = MODES[content.mode];
  const random = createRandom(seed);
  const given = content.starting_grid;
  // Make 13 takes its score from the board and its spawn table from the score, so a deal draws on neither.
  const knownScore = content.starting_score ?? tiles.startingScore(given ?? []);
  const spawn = tiles.startingSpawn(content.types, knownScore, given ?? []);
  const grid = given ? copyGrid(given) : deal(content, spawn, random);
  const score = content.starting_score ?? tiles.startingScore(grid);
  const newPlayer = (): Player => ({ score, lightning: STARTING_LIGHTNING, joins: 0 });
  return {
    random,
    outcome: 'unfinished',
    mode: content.mode,
    puzzle,
    grid,
    minGroup: content.min_group,
    spawn,
    players: [newPlayer(), ...Array.from({ length: players - 1 }, newPlayer)],
    isBetweenFriends,
    turn: 0,
    moves: 0,
    limit: content.limit ?? null,
    objectives: (content.objectives ?? []).map((tile) => ({ tile, isCleared: false })),
    lastMove: null,
    stuck: isStuck(grid, content.min_group),
    ending: null,
  };
}

/** A file comes before a puzzle, and a puzzle has a seed of its own. */
export function start({ mode: modeId, seed, options, content }: Setup<Content>): LoloState {
  const mode = expectOneOf('mode', modeId, MODE_IDS);
  const isBetweenFriends = options.rival === RIVAL.person;
  if (content) return setUp(adapt(content, mode), seed, { isBetweenFriends });
  if (mode !== 'objective') return setUp(validate({ mode }), seed, { isBetweenFriends });
  const number = options.puzzle ?? 1;
  const puzzle = puzzleNumbered(number);
  return setUp(puzzle.content, puzzle.seed, { puzzle: number });
}
