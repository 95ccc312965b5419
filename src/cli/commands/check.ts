import { recognise } from '../../cabinet/recognise.ts';
import type { SourceFile } from '../../cartridge/cartridge.ts';
import { decodeFile } from '../../formats/decode.ts';
import { FileFault } from '../../formats/fault.ts';
import { CATALOGUE } from '../../games/index.ts';
import { isReplayFile } from '../../replay/file.ts';
import { isFolder, readOneFile } from '../../terminal/disk.ts';
import { type Finding, reportOnEach } from '../each-file.ts';
import { sourcesIn } from '../own-files.ts';

export function check(paths: readonly string[], flags: { readonly json?: boolean }): Promise<void> {
  return reportOnEach(paths, flags.json ?? false, examine);
}

/** A folder's files are read together, as `play` would read them. */
async function examine(path: string): Promise<Finding> {
  const sources = isFolder(path)
    ? await sourcesIn(path, await Promise.all(CATALOGUE.map((listing) => listing.files())))
    : [sourceAt(path)];
  const { listing, files } = await recognise(sources, CATALOGUE);
  const { summary, warnings, report } = files.read(sources);
  return {
    sentence: `${listing.name}: ${summary}`,
    warnings,
    fields: { game: listing.id, warnings, ...report },
  };
}

function sourceAt(path: string): SourceFile {
  const file = readOneFile(path);
  if (isReplayFile(file.bytes)) throw new FileFault(path, 'this is a replay: try "pentacade verify"');
  return decodeFile(file);
}
