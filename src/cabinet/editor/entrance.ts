// The ways into the editor, whose code loads when one is first taken.
import type { Listing, SourceFile } from '../../cartridge/cartridge.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';

export const EDIT_ADDRESS = 'edit';
/** What a part of an address starts with when the rest of it is a level. */
export const LEVEL_ADDRESS = 'level=';

export function canEdit({ host }: Flow, { listing }: Pick<Machine, 'listing'>): boolean {
  return host.hasEditor === true && listing.blueprints !== undefined;
}

/** On a copy of these files, or else on the draft that was last worked on. A failure is shown. */
export function openEditor(flow: Flow, machine: Machine, files?: readonly SourceFile[]): void {
  flow.attempt(async () => (await import('./arrival.ts')).arrive(flow, machine, files));
}

/** Takes the part after the game's id. */
export function isEditorAddress(flow: Flow, listing: Listing, part = ''): boolean {
  return canEdit(flow, { listing }) && (part === EDIT_ADDRESS || part.startsWith(LEVEL_ADDRESS));
}

export async function visitEditor(flow: Flow, listing: Listing, parts: readonly string[]): Promise<void> {
  const [machine, { follow }] = await Promise.all([flow.machineOf(listing), import('./arrival.ts')]);
  await follow(flow, machine, parts);
}
