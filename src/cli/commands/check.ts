import { tallyOf } from '../../cabinet/data/export.ts';
import { readData } from '../../cabinet/data/import.ts';
import { tallyInWords } from '../../cabinet/data/tally.ts';
import type { RawFile } from '../../cabinet/host.ts';
import { recognise } from '../../cabinet/recognise.ts';
import type { GameFiles, Reading, SourceFile } from '../../cartridge/cartridge.ts';
import { isDataFile } from '../../formats/data-mark.ts';
import { decodeFile } from '../../formats/decode.ts';
import { FileFault, NothingToPlay, remark } from '../../formats/fault.ts';
import type { Sifted } from '../../formats/strays.ts';
import { CATALOGUE } from '../../games/index.ts';
import { isReplayFile } from '../../replay/file.ts';
import { isFolder, readOneFile } from '../../terminal/disk.ts';
import { listingOf } from '../catalogue.ts';
import { type Finding, reportOnEach } from '../each-file.ts';
import { withoutOtherGames } from '../other-games.ts';
import { sourcesIn } from '../own-files.ts';
import { readVerified } from '../replay-file.ts';
import { isExport } from '../score-file.ts';

export function check(paths: readonly string[], flags: { readonly json?: boolean }): Promise<void> {
  return reportOnEach(paths, flags.json ?? false, examine);
}

/** A folder's files are read together, as `play` would read them. */
async function examine(path: string): Promise<Finding> {
  if (isFolder(path))
    return examineLevels(
      await sourcesIn(path, await Promise.all(CATALOGUE.map((listing) => listing.files()))),
    );
  const file = readOneFile(path);
  if (isReplayFile(file.bytes)) return examineReplay(path);
  if (isDataFile(file.bytes)) return examineData(file);
  if (isExport(file.bytes))
    throw new FileFault(path, 'these are exported scores: try "pentacade scores --import"');
  return examineLevels({ sources: [decodeFile(file)], warnings: [] });
}

async function examineReplay(path: string): Promise<Finding> {
  const { id } = (await readVerified(path)).run.game;
  return {
    sentence: `a replay of ${listingOf(id).name}; "pentacade replay" shows it, and "pentacade verify" gives its result`,
    warnings: [],
    fields: { kind: 'replay', game: id },
  };
}

function examineData(file: RawFile): Finding {
  const holds = tallyOf(
    readData(
      file,
      CATALOGUE.map(({ id }) => id),
    ),
  );
  return {
    sentence: `a data file with ${tallyInWords(holds) ?? 'nothing in it'}; "pentacade data --import" takes it`,
    warnings: [],
    fields: { kind: 'data', holds },
  };
}

async function examineLevels({ sources, warnings: strays }: Sifted): Promise<Finding> {
  const { listing, files } = await recognise(sources, CATALOGUE);
  const own = await withoutOtherGames(listing, sources);
  const { summary, report, warnings: oddities } = describe(files, own);
  const leftOut = sources.filter((source) => !own.includes(source));
  const warnings = [
    ...oddities,
    ...strays,
    ...leftOut.map(({ name }) => remark(name, 'not checked: it is for another game')),
  ];
  return {
    sentence: `${listing.name}: ${summary}`,
    warnings,
    fields: { game: listing.id, warnings, ...report },
  };
}

function describe(files: GameFiles, sources: readonly SourceFile[]): Omit<Reading, 'content'> {
  try {
    return files.read(sources);
  } catch (error) {
    if (error instanceof NothingToPlay) return error.description;
    throw error;
  }
}
