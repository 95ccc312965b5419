import { existsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { diskFault, isFolder, writeAtomically } from '../terminal/disk.ts';

/** A kind of file that a command writes, told by how it begins. */
export interface OutputKind {
  readonly name: string;
  begins(bytes: Uint8Array): boolean;
}

const BEGINNING_BYTES = 64;

/** An output replaces only an earlier one of its kind, so a slip on the command line costs no other file. */
export async function checkWritable(path: string, kind: OutputKind): Promise<void> {
  if (!isFolder(dirname(path))) throw new Refusal(`${dirname(path)}: no such folder`);
  if (!existsSync(path)) return;
  const beginning = await beginningOf(path).catch((error) => Promise.reject(diskFault(path, error)));
  if (beginning.length > 0 && !kind.begins(beginning)) {
    throw new Refusal(`${path}: this exists and is not ${kind.name}, so it is left as it is`);
  }
}

export async function writeOver(path: string, bytes: Uint8Array, kind: OutputKind): Promise<void> {
  await checkWritable(path, kind);
  await writeAtomically(path, bytes).catch((error) => Promise.reject(diskFault(path, error)));
}

async function beginningOf(path: string): Promise<Uint8Array> {
  // Renaming over a device or a pipe would remove it.
  if (!statSync(path).isFile()) throw new Refusal(`${path}: expected a file, found a folder or a device`);
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(BEGINNING_BYTES));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
