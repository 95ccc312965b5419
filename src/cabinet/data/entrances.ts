// The ways into export and import, whose code loads when one is first taken.
import type { Button } from '../../cartridge/dialog.ts';
import { DATA_EXTENSION, isDataFile } from '../../formats/data-mark.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import type { RawFile } from '../host.ts';

export function dataButtons(flow: Flow): Button[] {
  const save = async (): Promise<void> => (await import('./moves.ts')).saveData(flow);
  const ask = async (): Promise<void> => flow.open((await import('./moves.ts')).importDataWindow(flow));
  return [
    button('Export Data', () => flow.attempt(save), { icon: 'share', detail: 'all in one file' }),
    button('Import Data', () => flow.attempt(ask), { icon: 'receive', detail: 'adds what is missing' }),
  ];
}

/** Imports the data files among these, and returns whether there were any. */
export async function takeDataFiles(flow: Flow, files: readonly RawFile[]): Promise<boolean> {
  const data = files.filter(({ name, bytes }) => isDataFile(bytes) || name.endsWith(DATA_EXTENSION));
  if (data.length > 0) await (await import('./moves.ts')).importData(flow, async () => data);
  return data.length > 0;
}
