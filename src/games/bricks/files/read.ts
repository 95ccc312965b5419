// Puts configs and layouts together into one game.
import type { Reading, SourceFile } from '../../../cartridge/cartridge.ts';
import { reasonOf } from '../../../engine/refusal.ts';
import { FileFault, remark } from '../../../formats/fault.ts';
import { looksLikeJson } from '../../../formats/json.ts';
import { counted, listed } from '../../../formats/words.ts';
import { CONFIG_KEYS, DEFAULT_CONFIG } from '../rules/config.ts';
import { type Content, checkFit, validate } from '../rules/content.ts';
import { countBreakable, countBricks, depthOf, type Layout } from '../rules/layout.ts';
import { CLASSIC_LEVELS } from '../rules/levels.ts';
import { type ConfigFile, readConfig } from './config.ts';
import { isBossName, type LayoutFile, layoutLikeness, readLayout } from './layout.ts';

/** A file's content decides what it is. Its name counts only where the content is neither. */
export function isConfig(file: SourceFile): boolean {
  return looksLikeJson(file) || (/\.jsonc?$/i.test(file.name) && layoutLikeness(file) < 1 / 2);
}

export function readFiles(files: readonly SourceFile[], base?: Content): Reading<Content> {
  const configs = files.filter(isConfig).map(readConfig);
  const layouts = files.filter((file) => !isConfig(file)).map(readLayout);
  const levels = layouts.filter((file) => !isBossName(file.name) && countBreakable(file.layout) > 0);
  const arenas = layouts.filter((file) => !levels.includes(file));
  const arena = arenas.findLast((file) => isBossName(file.name)) ?? arenas.at(-1);
  const config = { ...(base?.config ?? DEFAULT_CONFIG) };
  for (const { values } of configs) Object.assign(config, values);

  let content: Content;
  try {
    for (const { name, layout } of layouts) checkFit(config, name, layout);
    content = validate({
      config,
      levels: levels.length > 0 ? unlessBuiltIn(levels.map((file) => file.layout)) : base?.levels,
      arena: arena?.layout ?? base?.arena,
    });
  } catch (error) {
    throw blame(reasonOf(error), configs, files);
  }

  return {
    content,
    warnings: [
      ...[...configs, ...layouts].flatMap((file) => file.warnings),
      ...arenas.flatMap((file) => arenaWarning(file, arena, levels.length > 0)),
    ],
    summary: summarise(configs, levels, arena),
    report: {
      ...(configs.length > 0 && { config }),
      ...(layouts.length > 0 && { levels: layouts.map(describe) }),
    },
  };
}

/** The levels that `init` writes are left to the game while they are unchanged, and so keep their names. */
function unlessBuiltIn(layouts: readonly Layout[]): readonly Layout[] | undefined {
  const drawn = (layout: Layout): string => layout.slice(0, depthOf(layout)).join('\n');
  const builtIn = CLASSIC_LEVELS.map(({ layout }) => drawn(layout));
  const isSame =
    layouts.length === builtIn.length && layouts.every((layout, index) => drawn(layout) === builtIn[index]);
  return isSame ? undefined : layouts;
}

/** The rules refuse a board by its key. Where a config gave that key, the fault lies at that place. */
function blame(reason: string, configs: readonly ConfigFile[], files: readonly SourceFile[]): FileFault {
  const key = CONFIG_KEYS.find((candidate) => reason.startsWith(`${candidate}:`));
  const giver = key && configs.findLast((file) => key in file.values);
  if (giver) return new FileFault(giver.name, reason + giver.slips, giver.document.placeOf(key));
  const last = configs.at(-1);
  return new FileFault((last ?? files.at(-1))?.name ?? 'config', reason + (last?.slips ?? ''));
}

function arenaWarning(file: LayoutFile, arena: LayoutFile | undefined, hasLevels: boolean): string[] {
  if (file !== arena)
    return [remark(file.name, `left out: it could only be an arena, and ${arena?.name} is that`)];
  const isExpected = countBreakable(file.layout) > 0 || (hasLevels && isBossName(file.name));
  return isExpected
    ? []
    : [remark(file.name, "it has nothing to break, so it can serve only as the boss's arena")];
}

function summarise(
  configs: readonly ConfigFile[],
  levels: readonly LayoutFile[],
  arena?: LayoutFile,
): string {
  const keys = new Set(configs.flatMap((file) => Object.keys(file.values)));
  const bricks = levels.reduce((sum, file) => sum + countBricks(file.layout), 0);
  const parts: string[] = [];
  if (configs.length > 0) parts.push(`config (${counted(keys.size, 'key')})`);
  if (levels.length > 0) {
    parts.push(`${levels.length > 1 ? `${levels.length} layouts` : 'layout'} (${counted(bricks, 'brick')})`);
  }
  if (arena) parts.push('boss arena');
  return listed(parts);
}

function describe({ layout }: LayoutFile): object {
  return { bricks: countBricks(layout), breakable: countBreakable(layout), rows: layout };
}
