import { Refusal } from '../../engine/refusal.ts';
import { quote } from '../../formats/fault.ts';
import { counted } from '../../formats/words.ts';
import { countRunsOf } from '../../server/store/upkeep.ts';
import { confirm } from '../operator/confirm.ts';
import { type OperatorFlags, withStore } from '../operator/database.ts';
import { print, printJson, UsageError } from '../output.ts';
import { isInputTyped } from '../standard-input.ts';
import { storeOptionsOf } from '../store-options.ts';

interface RemovalFlags extends OperatorFlags {
  readonly yes?: boolean;
}

export async function removeRun(id: string, flags: OperatorFlags): Promise<void> {
  const isRemoved = await withStore(flags, (store) => store.removeRun(id));
  if (!isRemoved) throw new Refusal(`there is no run ${quote(id)}; "pentacade board show" lists runs' ids`);
  if (flags.json) printJson({ id, ok: true });
  else print(`Removed run ${id}`);
}

export async function removeName(name: string, flags: RemovalFlags): Promise<void> {
  const removed = await withStore(flags, async (store) => {
    if (!flags.yes) await agreeToRemove(name, flags);
    return (await store.removeName(name)) ?? refuseUnknown(name);
  });
  if (flags.json) printJson({ name, ok: true, removed });
  else print(`Removed ${quote(name)} and ${counted(removed, 'run')}`);
}

export async function releaseName(name: string, flags: OperatorFlags): Promise<void> {
  if (!(await withStore(flags, (store) => store.releaseName(name)))) refuseUnknown(name);
  if (flags.json) printJson({ name, ok: true });
  else print(`Released ${quote(name)}: the next player to send a run under it owns it, with its scores`);
}

async function agreeToRemove(name: string, flags: OperatorFlags): Promise<void> {
  const runs = (await countRunsOf(storeOptionsOf(flags), name)) ?? refuseUnknown(name);
  const loss = `${quote(name)} and ${counted(runs, 'run')} for good`;
  if (!isInputTyped()) throw new UsageError(`this would remove ${loss}; add --yes to go ahead`);
  if (!(await confirm(`Remove ${loss}?`))) throw new Refusal('nothing was removed');
}

function refuseUnknown(name: string): never {
  throw new Refusal(`no player has the name ${quote(name)}`);
}
