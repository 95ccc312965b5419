import { exportData } from '../../cabinet/data/export.ts';
import { mergeData, readData } from '../../cabinet/data/import.ts';
import { tallyInWords } from '../../cabinet/data/tally.ts';
import { SettingsStore } from '../../cabinet/settings.ts';
import { Vault } from '../../cabinet/vault.ts';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { isDataFile } from '../../formats/data-mark.ts';
import { CATALOGUE } from '../../games/index.ts';
import { readOneFile } from '../../terminal/disk.ts';
import { diskStorage } from '../../terminal/storage.ts';
import { EXIT_REFUSED, print, printJson, tell, UsageError } from '../output.ts';
import { checkWritable, type OutputKind, writeOver } from '../write-over.ts';

interface DataFlags {
  readonly import?: string;
  readonly export?: string;
  readonly json?: boolean;
}

const DATA_FILE: OutputKind = { name: 'a data file', begins: isDataFile };
const GAMES = CATALOGUE.map(({ id }) => id);

export async function data(flags: DataFlags): Promise<void> {
  const file = flags.import ?? flags.export;
  if (file === undefined) throw new UsageError('data needs --export FILE or --import FILE');
  const json = flags.json ?? false;
  try {
    await (flags.import === undefined ? exportTo(file, json) : importFrom(file, json));
  } catch (error) {
    if (!json) throw error;
    printJson({ file, ok: false, error: reasonOf(error) });
    process.exitCode = EXIT_REFUSED;
  }
}

/** A vault carries on from memory where its disk fails. A command is about to end, so it must fail too. */
async function withVault<Result>(failure: string, work: (vault: Vault) => Promise<Result>): Promise<Result> {
  const vault = new Vault(diskStorage(), tell);
  const result = await work(vault);
  if (vault.hasFailed) throw new Refusal(failure);
  return result;
}

async function exportTo(file: string, json: boolean): Promise<void> {
  await checkWritable(file, DATA_FILE);
  const failure = `${file}: not written, since not all of your data could be read`;
  const { bytes, tally, warnings } = await withVault(failure, (vault) => exportData(vault, GAMES));
  await writeOver(file, bytes, DATA_FILE);
  if (json) {
    printJson({ file, ok: true, exported: tally, warnings });
    return;
  }
  for (const warning of warnings) tell(warning);
  print(`Wrote ${tallyInWords(tally) ?? 'an empty data file'} to ${file}`);
}

async function importFrom(file: string, json: boolean): Promise<void> {
  const items = readData(readOneFile(file), GAMES);
  const failure = `${file}: not all of it could be stored`;
  const tally = await withVault(failure, (vault) => mergeData(items, vault, new SettingsStore(vault)));
  const added = tallyInWords(tally);
  if (json) printJson({ file, ok: true, imported: tally });
  else print(added ? `Added ${added} from ${file}` : `All of ${file} was here already`);
}
