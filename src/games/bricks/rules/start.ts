import type { Setup } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { paddleRow } from './board.ts';
import { DEFAULT_CONFIG } from './config.ts';
import type { Content } from './content.ts';
import { createFeed } from './endless/index.ts';
import { isPlayable } from './levels.ts';
import { MODES } from './modes.ts';
import { nextPlayable, setUpLevel } from './progress.ts';
import { boardOfSet } from './set.ts';
import type { BricksState, ModeId } from './state.ts';
import { buildWall } from './wall.ts';

const NONE_ACTIVE: Readonly<BricksState['active']> = {
  E: false,
  S: false,
  F: false,
  T: false,
  G: false,
  L: false,
  slow: false,
  floor: false,
  blast: false,
  'magnet-good': false,
  gold: false,
  frozen: false,
  dark: false,
  chaos: false,
  'magnet-bad': false,
  ghost: false,
  weak: false,
};

function modeIdOf({ mode, content }: Setup<Content>): ModeId {
  if (mode === 'campaign') return content?.set ? 'set' : 'campaign';
  return mode === 'endless' ? 'endless' : 'classic';
}

/** A run with no level set up. */
export function emptyRun(setup: Setup<Content>): BricksState {
  const content = setup.content ?? { config: DEFAULT_CONFIG };
  const mode = modeIdOf(setup);
  const config = mode === 'set' ? boardOfSet(content.config) : content.config;
  return {
    random: createRandom(setup.seed),
    outcome: 'unfinished',
    mode,
    config,
    levels: MODES[mode].levelsOf(content),
    level: 0,
    phase: 'serving',
    ending: null,
    ticks: 0,
    score: 0,
    lives: config.max_lives,
    hasSkipped: false,
    wall: buildWall(config, []),
    paddle: { x: 0, y: paddleRow(config), width: config.medium_paddle_size, height: 1 },
    balls: [],
    capsules: [],
    bolts: [],
    ufo: null,
    bombs: [],
    boss: null,
    timers: [],
    active: { ...NONE_ACTIVE },
    mark: null,
    feed: MODES[mode].isFed ? createFeed() : null,
    speed: 1,
    pace: 1,
    streak: 0,
    hasLaunched: false,
    canMoveOn: false,
    descentTicks: 0,
    descentTotal: 0,
    quietTicks: 0,
    awayTicks: 0,
    stillTicks: 0,
    reloadTicks: 0,
    pauseTicks: 0,
  };
}

/** A stage with nothing to break gives way to the next that has, or else to the last. */
export function startRun(setup: Setup<Content>): BricksState {
  const state = emptyRun(setup);
  const stage = (setup.options.stage ?? 1) - 1;
  const level = nextPlayable(state, stage) ?? state.levels.findLastIndex(isPlayable);
  setUpLevel(state, level);
  return state;
}
