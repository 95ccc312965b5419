import { recognise } from '../../cabinet/recognise.ts';
import type { SourceFile } from '../../cartridge/cartridge.ts';
import { decodeFile } from '../../formats/decode.ts';
import { FileFault, remark } from '../../formats/fault.ts';
import { CATALOGUE } from '../../games/index.ts';
import { isReplayFile } from '../../replay/file.ts';
import { isFolder, readOneFile } from '../../terminal/disk.ts';
import { type Finding, reportOnEach } from '../each-file.ts';
import { withoutOtherGames } from '../other-games.ts';
import { sourcesIn } from '../own-files.ts';
import { isExport } from '../score-file.ts';

export function check(paths: readonly string[], flags: { readonly json?: boolean }): Promise<void> {
  return reportOnEach(paths, flags.json ?? false, examine);
}

/** A folder's files are read together, as `play` would read them. */
async function examine(path: string): Promise<Finding> {
  const sources = isFolder(path)
    ? await sourcesIn(path, await Promise.all(CATALOGUE.map((listing) => listing.files())))
    : [sourceAt(path)];
  const { listing, files } = await recognise(sources, CATALOGUE);
  const own = await withoutOtherGames(listing, sources);
  const { summary, report, warnings: oddities } = files.read(own);
  const leftOut = sources.filter((source) => !own.includes(source));
  const warnings = [
    ...oddities,
    ...leftOut.map(({ name }) => remark(name, 'not checked: it is for another game')),
  ];
  return {
    sentence: `${listing.name}: ${summary}`,
    warnings,
    fields: { game: listing.id, warnings, ...report },
  };
}

function sourceAt(path: string): SourceFile {
  const file = readOneFile(path);
  if (isReplayFile(file.bytes)) throw new FileFault(path, 'this is a replay: try "pentacade verify"');
  if (isExport(file.bytes))
    throw new FileFault(path, 'these are exported scores: try "pentacade scores --import"');
  return decodeFile(file);
}
