// Puts configs together with layouts or LBreakout sets, into one game.
import type { Reading, SourceFile } from '../../../cartridge/cartridge.ts';
import { reasonOf } from '../../../engine/refusal.ts';
import { FileFault, remark } from '../../../formats/fault.ts';
import { looksLikeJson } from '../../../formats/json.ts';
import { counted, listed } from '../../../formats/words.ts';
import { CONFIG_KEYS, DEFAULT_CONFIG } from '../rules/config.ts';
import { type Content, checkFit, validate } from '../rules/content.ts';
import { type ConfigFile, readConfig } from './config.ts';
import { type LayoutFile, layoutLikeness, readLayout } from './layout.ts';
import type { Part } from './part.ts';
import { arrangeLayouts } from './read-layouts.ts';
import { readSets } from './read-sets.ts';
import { isSet } from './set.ts';

const NOT_WITH_A_SET = 'left out: a layout is for Classic, and cannot be played with an LBreakout set';

/** A file's content decides what it is. Its name counts only where the content is none of the three. */
export function kindOf(file: SourceFile): 'config' | 'set' | 'layout' {
  if (looksLikeJson(file)) return 'config';
  if (isSet(file)) return 'set';
  return /\.jsonc?$/i.test(file.name) && layoutLikeness(file) < 1 / 2 ? 'config' : 'layout';
}

export function readFiles(files: readonly SourceFile[], base?: Content): Reading<Content> {
  const configs = files.filter((file) => kindOf(file) === 'config').map(readConfig);
  const layouts = files.filter((file) => kindOf(file) === 'layout').map(readLayout);
  const sets = files.filter((file) => kindOf(file) === 'set');
  const [played, leftOut] = sets.length > 0 ? [[], layouts] : [layouts, []];
  const part = sets.length > 0 ? readSets(sets) : partOf(played, base);
  const config = { ...(base?.config ?? DEFAULT_CONFIG) };
  for (const { values } of configs) Object.assign(config, values);

  let content: Content;
  try {
    for (const { name, layout } of played) checkFit(config, name, layout);
    content = validate({ ...part.content, config });
  } catch (error) {
    throw blame(reasonOf(error), configs, files);
  }

  return {
    content,
    ...(part.mode && { mode: part.mode }),
    warnings: [
      ...configs.flatMap((file) => file.warnings),
      ...part.warnings,
      ...leftOut.map(({ name }) => remark(name, NOT_WITH_A_SET)),
    ],
    summary: listed([...summarise(configs), ...part.summaries]),
    report: {
      ...(configs.length > 0 && { config }),
      ...(part.levels.length > 0 && { levels: part.levels }),
    },
  };
}

/** A config alone leaves the levels as they were. */
function partOf(layouts: readonly LayoutFile[], base: Content | undefined): Part {
  if (layouts.length > 0) return arrangeLayouts(layouts, base);
  const mode = base?.set ? 'campaign' : undefined;
  return { mode, content: base ?? {}, warnings: [], summaries: [], levels: [] };
}

/** The rules refuse a board by its key. Where a config gave that key, the fault lies at that place. */
function blame(reason: string, configs: readonly ConfigFile[], files: readonly SourceFile[]): FileFault {
  const key = CONFIG_KEYS.find((candidate) => reason.startsWith(`${candidate}:`));
  const giver = key && configs.findLast((file) => key in file.values);
  if (giver) return new FileFault(giver.name, reason + giver.slips, giver.document.placeOf(key));
  const last = configs.at(-1);
  return new FileFault((last ?? files.at(-1))?.name ?? 'config', reason + (last?.slips ?? ''));
}

function summarise(configs: readonly ConfigFile[]): string[] {
  const keys = new Set(configs.flatMap((file) => Object.keys(file.values)));
  return configs.length > 0 ? [`config (${counted(keys.size, 'key')})`] : [];
}
