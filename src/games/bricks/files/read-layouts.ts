// Sorts layouts into Classic's levels and its boss's arena.
import { remark } from '../../../formats/fault.ts';
import { isCustomaryName, stemOf, tidyName } from '../../../formats/names.ts';
import { capitalised, counted } from '../../../formats/words.ts';
import type { Content } from '../rules/content.ts';
import { countBreakable, countBricks, depthOf, type Layout } from '../rules/layout.ts';
import { CLASSIC_LEVELS } from '../rules/levels.ts';
import { LONE_LAYOUT_NAME } from './discover.ts';
import { isBossName, type LayoutFile } from './layout.ts';
import type { Part } from './part.ts';

const LONGEST_NAME = 24;

/** What the layouts do not replace is kept from `base`. */
export function arrangeLayouts(layouts: readonly LayoutFile[], base: Content | undefined): Part {
  const levels = layouts.filter((file) => !isBossName(file.name) && countBreakable(file.layout) > 0);
  const arenas = layouts.filter((file) => !levels.includes(file));
  const arena = arenas.findLast((file) => isBossName(file.name)) ?? arenas.at(-1);
  const arenaLayout = arena?.layout ?? base?.arena;
  return {
    mode: 'classic',
    content: {
      ...(levels.length > 0 ? ownLevels(levels) : levelsIn(base)),
      ...(arenaLayout && { arena: arenaLayout }),
    },
    warnings: [
      ...layouts.flatMap((file) => file.warnings),
      ...arenas.flatMap((file) => arenaWarning(file, arena, levels.length > 0)),
    ],
    summaries: [...summarise(levels), ...(arena ? ['boss arena'] : [])],
    levels: layouts.map(describe),
  };
}

function levelsIn(base: Content | undefined): Part['content'] {
  return { ...(base?.levels && { levels: base.levels }), ...(base?.names && { names: base.names }) };
}

function ownLevels(files: readonly LayoutFile[]): Part['content'] {
  const levels = files.map((file) => file.layout);
  if (areBuiltIn(levels)) return {};
  const names = files.map(titleOf);
  return names.some((name) => name !== '') ? { levels, names } : { levels };
}

/** `space_castle.txt` is "Space castle". A name such as `level2.txt` says nothing. */
function titleOf({ name }: LayoutFile): string {
  if (!/\.(txt|csv|tsv)$/i.test(name) || isCustomaryName(name) || name.endsWith(LONE_LAYOUT_NAME)) return '';
  return capitalised(tidyName(stemOf(name).replace(/[_-]/g, ' '), LONGEST_NAME));
}

/** The levels that `init` writes are left to the game while they are unchanged, and so keep their names. */
function areBuiltIn(layouts: readonly Layout[]): boolean {
  const drawn = (layout: Layout): string => layout.slice(0, depthOf(layout)).join('\n');
  const builtIn = CLASSIC_LEVELS.map(({ layout }) => drawn(layout));
  return (
    layouts.length === builtIn.length && layouts.every((layout, index) => drawn(layout) === builtIn[index])
  );
}

function arenaWarning(file: LayoutFile, arena: LayoutFile | undefined, hasLevels: boolean): string[] {
  if (file !== arena)
    return [remark(file.name, `left out: it could only be an arena, and ${arena?.name} is that`)];
  const isExpected = countBreakable(file.layout) > 0 || (hasLevels && isBossName(file.name));
  return isExpected
    ? []
    : [remark(file.name, "it has nothing to break, so it can serve only as the boss's arena")];
}

function summarise(levels: readonly LayoutFile[]): string[] {
  if (levels.length === 0) return [];
  const bricks = levels.reduce((sum, file) => sum + countBricks(file.layout), 0);
  return [`${levels.length > 1 ? `${levels.length} layouts` : 'layout'} (${counted(bricks, 'brick')})`];
}

function describe({ layout }: LayoutFile): object {
  return { bricks: countBricks(layout), breakable: countBreakable(layout), rows: layout };
}
