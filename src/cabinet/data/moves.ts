// Export and import as a player meets them. This loads only when one is first asked for.
import { reasonOf } from '../../engine/refusal.ts';
import { DATA_EXTENSION } from '../../formats/data-mark.ts';
import type { Flow, Window } from '../flow.ts';
import { formatDate } from '../format.ts';
import type { RawFile } from '../host.ts';
import { FilePrompt } from '../windows/file-prompt.ts';
import { messageWindow } from '../windows/message.ts';
import { exportData } from './export.ts';
import { mergeData, readData } from './import.ts';
import { tallyInWords } from './tally.ts';

const IMPORT = 'import data';
const MOST_WARNINGS_SHOWN = 3;

function gameIdsOf({ catalogue }: Flow): string[] {
  return catalogue.map(({ id }) => id);
}

export async function saveData(flow: Flow): Promise<void> {
  try {
    const { bytes, tally, warnings } = await exportData(flow.vault, gameIdsOf(flow));
    const name = `arcade-${formatDate(new Date().toISOString())}${DATA_EXTENSION}`;
    const where = await flow.host.saveFile({ name, bytes });
    const more = warnings.length - MOST_WARNINGS_SHOWN;
    const lines = [
      where,
      `It holds ${tallyInWords(tally) ?? 'nothing yet'}.`,
      ...warnings.slice(0, MOST_WARNINGS_SHOWN),
      ...(more > 0 ? [`Left out ${more} more.`] : []),
    ];
    flow.open(messageWindow(flow, 'Exported', lines.join('\n')));
  } catch (error) {
    flow.open(messageWindow(flow, 'Nothing was exported', reasonOf(error)));
  }
}

export function importDataWindow(flow: Flow): Window {
  const takeFiles = (fetch: () => Promise<readonly RawFile[]>): Promise<void> => importData(flow, fetch);
  const prompt = new FilePrompt(flow, 'Data file', takeFiles);
  const text = 'Add the scores, saved runs and settings of an exported file. Nothing here is lost.';
  return {
    takeFiles,
    describe: () => ({
      id: IMPORT,
      title: 'Import Data',
      size: 'small',
      blocks: [{ kind: 'text', text }, ...prompt.blocks],
      buttons: prompt.buttons,
      close: flow.close,
    }),
  };
}

/** Every file is checked before anything is written, so a bad one leaves all as it was. */
export async function importData(flow: Flow, fetch: () => Promise<readonly RawFile[]>): Promise<void> {
  try {
    const files = await fetch();
    if (files.length === 0) return;
    const items = files.flatMap((file) => readData(file, gameIdsOf(flow)));
    const tally = await mergeData(items, flow.vault, flow.settings);
    for (const machine of flow.machines.values()) {
      await Promise.all([machine.scores.refresh(), machine.saves.refresh()]);
      if (tally.settings > 0) machine.recallChoice();
    }
    if (flow.windows.at(-1)?.describe().id === IMPORT) flow.close();
    const added = tallyInWords(tally);
    flow.open(messageWindow(flow, 'Imported', added ? `Added ${added}.` : 'All of it was here already.'));
  } catch (error) {
    flow.open(messageWindow(flow, 'Nothing was imported', reasonOf(error)));
  }
}
