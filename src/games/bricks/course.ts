import type { Course, CourseLevel } from '../../cartridge/course.ts';
import type { Setup } from '../../engine/game.ts';
import { pictureOf } from './picture.ts';
import type { Content } from './rules/content.ts';
import { isPlayable, type Level, levelOf, numberingOf } from './rules/levels.ts';
import { nextPlayable, setUpLevel } from './rules/progress.ts';
import { emptyRun } from './rules/start.ts';
import type { BricksState } from './rules/state.ts';

function courseLevelOf(setup: Setup<Content>, levels: readonly Level[], index: number): CourseLevel {
  const level = levelOf({ levels, level: index });
  return {
    label: level.boss ? 'Boss' : String(numberingOf(levels, index).at),
    name: level.name,
    author: level.author ?? '',
    skipped: level.boss || isPlayable(level) ? undefined : 'Nothing to break',
    picture: () => {
      const state = emptyRun(setup);
      setUpLevel(state, index);
      return pictureOf(state);
    },
  };
}

function reachedIn(state: BricksState): number {
  if (state.phase !== 'cleared') return state.level + 1;
  return (nextPlayable(state, state.level + 1) ?? state.levels.length) + 1;
}

/** The campaign keeps its surprises. A set is its owner's to browse. */
export function courseOf(setup: Setup<Content>): Course<BricksState> | undefined {
  if (setup.mode !== 'campaign') return undefined;
  const { levels, mode } = emptyRun(setup);
  return {
    option: 'stage',
    levels: levels.map((_, index) => courseLevelOf(setup, levels, index)),
    isGated: mode === 'campaign',
    reachedIn,
  };
}
