// Lolo without a screen: whether its rules score as the original's, and how its bots do.
import type { Setup } from '../src/engine/game.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { bots } from '../src/games/lolo/bot/index.ts';
import type { Content } from '../src/games/lolo/rules/content.ts';
import { type LoloTypes, lolo } from '../src/games/lolo/rules/game.ts';
import { MODES, type ModeId } from '../src/games/lolo/rules/modes.ts';
import { PUZZLES } from '../src/games/lolo/rules/puzzles.ts';
import { BotRun } from '../src/replay/bot-run.ts';
import { type Figure, mean, median } from './figure.ts';
import { microsecondsOf } from './processor.ts';

/**
 * The original game's mean score under random legal play, with no lightning, and its sampling error.
 * We play enough games to keep our own error well inside that.
 */
const ORIGINALS = [
  { mode: 'regular', score: 331, error: 8, games: 3000 },
  { mode: 'make13', score: 7.18, error: 0.03, games: 3000 },
  { mode: 'lucky7', score: 1050, error: 20, games: 3000 },
  { mode: 'unlimited', score: 13.4, error: 0.2, games: 20_000 },
] as const;

const EXPERT_SEEDS = 5;
const REPORTED_MOVES = 500;
const LONG_GAME_MOVES = 2000;
const MAKE_13_MOVES = 5000;
const TARGET_MILLISECONDS_A_MOVE = 5;

const PUZZLE_TRIES = 20;
const PUZZLES_A_ROW = 5;

type LoloRun = BotRun<LoloTypes>;

const ignore = (): void => undefined;
const shown = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 4 });

function setups(count: number, mode: ModeId, options = {}): Setup<Content>[] {
  return Array.from({ length: count }, (_, index) => resolveSetup(lolo, { mode, options, seed: index + 1 }));
}

function millisecondsOf(work: () => void): number {
  return microsecondsOf(work) / 1000;
}

/** It stops at the first stuck board, before the bot would use lightning. */
function scoreAtRandom(setup: Setup<Content>): number {
  const state = lolo.start(setup);
  const bot = bots.random(setup, 0);
  while (state.outcome === 'unfinished' && !state.stuck) {
    lolo.step(state, [bot.play(lolo.observe(state))], ignore);
  }
  return lolo.status(state).score;
}

function randomScore({ mode, score, error, games }: (typeof ORIGINALS)[number]): Figure {
  const ours = mean(setups(games, mode).map(scoreAtRandom));
  return {
    name: `Random play's mean score in ${MODES[mode].name}`,
    value: shown(ours),
    target: `${shown(score)} ± ${error}`,
    met: Math.abs(ours - score) <= error,
  };
}

function expertRuns(mode: ModeId): LoloRun[] {
  return setups(EXPERT_SEEDS, mode).map((setup) => new BotRun(lolo, setup, bots, 'expert'));
}

/** Lightning takes a step, but is not a move. */
function playTo(moves: number, runs: readonly LoloRun[]): void {
  for (const run of runs) while (!run.isOver && run.state.moves < moves) run.playStep();
}

function expertOpening(mode: ModeId, runs: readonly LoloRun[]): Figure {
  const milliseconds = millisecondsOf(() => playTo(REPORTED_MOVES, runs));
  const each = milliseconds / runs.reduce((sum, { ticks }) => sum + ticks, 0);
  const score = mean(runs.map((run) => run.status().score));
  return {
    name: `The expert's mean score in ${MODES[mode].name}, by move ${MODES[mode].limit ?? REPORTED_MOVES}`,
    value: `${shown(score)}, at ${each.toFixed(1)} ms a move`,
    target: `under ${TARGET_MILLISECONDS_A_MOVE} ms`,
    met: each < TARGET_MILLISECONDS_A_MOVE,
  };
}

function expertSurvival(runs: readonly LoloRun[]): Figure {
  let neverStuck = 0;
  for (const run of runs) {
    while (!run.state.stuck && run.state.moves < LONG_GAME_MOVES) run.playStep();
    if (!run.state.stuck) neverStuck += 1;
  }
  return {
    name: `The expert is never stuck in ${shown(LONG_GAME_MOVES)} moves of Regular`,
    value: `${neverStuck} of ${runs.length} seeds`,
    target: 'most',
    met: neverStuck > runs.length / 2,
  };
}

function expertThirteens(runs: readonly LoloRun[]): Figure {
  playTo(MAKE_13_MOVES, runs);
  const wins = runs.filter(({ outcome }) => outcome === 'won').map(({ state }) => state.moves);
  const length = wins.length > 0 ? `, in a median of ${shown(median(wins))} moves` : '';
  return { name: 'The expert makes 13', value: `${wins.length} of ${runs.length} seeds${length}` };
}

/** A puzzle has its own seed, so these seeds change only the bot's slips. */
function humanWinPercent(puzzle: number): number {
  const runs = setups(PUZZLE_TRIES, 'objective', { puzzle }).map(
    (setup) => new BotRun(lolo, setup, bots, 'human'),
  );
  playTo(Infinity, runs);
  return (100 * runs.filter(({ outcome }) => outcome === 'won').length) / runs.length;
}

function puzzleDifficulty(): Figure[] {
  return Array.from({ length: PUZZLES.length / PUZZLES_A_ROW }, (_, row) => {
    const numbers = Array.from({ length: PUZZLES_A_ROW }, (_, index) => row * PUZZLES_A_ROW + index + 1);
    return {
      name: `The human bot wins puzzles ${numbers[0]} to ${numbers.at(-1)}`,
      value: numbers.map((puzzle) => `${humanWinPercent(puzzle)}%`).join(' '),
    };
  });
}

export async function measure(): Promise<Figure[]> {
  const make13 = expertRuns('make13');
  const others = ['regular', 'lucky7', 'unlimited', 'sprint', 'duel'] as const;
  return [
    ...ORIGINALS.map(randomScore),
    ...others.map((mode) => expertOpening(mode, expertRuns(mode))),
    expertOpening('make13', make13),
    expertThirteens(make13),
    expertSurvival(expertRuns('regular')),
    ...puzzleDifficulty(),
  ];
}
