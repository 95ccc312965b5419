import type { Folder, SourceFile } from '../../../cartridge/cartridge.ts';
import { compareNames, isCustomaryName, isLevelName } from '../../../formats/names.ts';
import { isOwnConfig } from './config.ts';
import { layoutLikeness } from './layout.ts';

export const CONFIG_NAME = 'config.json';
export const LAYOUTS_FOLDER = 'layouts';
export const LONE_LAYOUT_NAME = 'brick_layout.txt';

/** `config.json` and `layouts/` are common names, so what is plainly another program's is left alone. */
export function discover(folder: Folder): SourceFile[] {
  const names = folder.list(LAYOUTS_FOLDER).filter(isLevelName).sort(compareNames);
  const found = [
    readIfOwn(folder, CONFIG_NAME, isOwnConfig),
    folder.read(LONE_LAYOUT_NAME),
    ...names.map((name) => readFromLayouts(folder, name)),
  ];
  return found.filter((file) => file !== undefined);
}

/** A file named as our levels are is ours, however broken: its author must hear of the fault. */
function readFromLayouts(folder: Folder, name: string): SourceFile | undefined {
  const path = `${LAYOUTS_FOLDER}/${name}`;
  if (isCustomaryName(name)) return folder.read(path);
  return readIfOwn(folder, path, (file) => layoutLikeness(file) > 1 / 2);
}

function readIfOwn(
  folder: Folder,
  name: string,
  isOwn: (file: SourceFile) => boolean,
): SourceFile | undefined {
  try {
    const file = folder.read(name);
    return file && isOwn(file) ? file : undefined;
  } catch {
    // Too large, binary or private: whatever it is, nothing says that it is ours.
    return undefined;
  }
}
