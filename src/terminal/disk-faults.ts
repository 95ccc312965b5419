import { Refusal, reasonOf } from '../engine/refusal.ts';

const TROUBLES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'this is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A system error in plain words, with the path that it concerns. Any other error is passed on. */
export function diskFault(path: string, error: unknown): unknown {
  const code = errorCode(error);
  return code === '' ? error : new Refusal(`${path}: ${TROUBLES[code] ?? reasonOf(error)}`);
}
