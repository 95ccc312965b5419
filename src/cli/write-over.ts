import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { beginningOf, isFolder } from '../terminal/disk.ts';
import { diskFault } from '../terminal/disk-faults.ts';
import { writeAtomically } from '../terminal/storage.ts';

/** A kind of file that a command writes, told by how it begins. */
export interface OutputKind {
  readonly name: string;
  begins(bytes: Uint8Array): boolean;
}

/** An output replaces only an earlier one of its kind, so a slip on the command line costs no other file. */
export async function checkWritable(path: string, kind: OutputKind): Promise<void> {
  if (!isFolder(dirname(path))) throw new Refusal(`${dirname(path)}: no such folder`);
  if (!existsSync(path)) return;
  const beginning = beginningOf(path);
  if (beginning.length > 0 && !kind.begins(beginning)) {
    throw new Refusal(`${path}: this exists and is not ${kind.name}, so it is left as it is`);
  }
}

export async function writeOver(path: string, bytes: Uint8Array, kind: OutputKind): Promise<void> {
  await checkWritable(path, kind);
  await writeAtomically(path, bytes).catch((error) => Promise.reject(diskFault(path, error)));
}
