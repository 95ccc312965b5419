// Where each release's stored forms lie, and what is noted beside them. scripts/freeze.ts writes them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT } from '../../scripts/root.js';

export const RELEASES = join(ROOT, 'test/frozen/releases');

/** Stored documents, by key. */
export type Documents = ReadonlyMap<string, Uint8Array>;

export interface Query {
  /** Under `api/v1/`. */
  readonly path: string;
  readonly key?: string;
  /** In base 64. It makes the request a POST. */
  readonly replay?: string;
}

/** A replay is answered in base 64. An error's words are left out, since they may change. */
export interface Exchange extends Query {
  readonly status: number;
  readonly answer?: unknown;
}

/** What the person who left a host's data behind should find on coming back. */
export interface Owner {
  readonly player: string;
  readonly streakDays: number;
  /** The board that their waiting run is for. */
  readonly waitingFor: string;
}

export interface Notes {
  /** When to open it, so that the streak is alive and the contests are as they were. */
  readonly now: string;
  readonly terminal: Owner;
  readonly browser: Owner & { readonly database: string; readonly version: number; readonly store: string };
  /** Each link is a page's address from its `#`. */
  readonly runLink: { readonly hash: string; readonly result: string };
  readonly levelLinks: readonly { readonly hash: string; readonly name: string; readonly text: string }[];
}

export function documentsIn(folder: string): Documents {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), Uint8Array.from(readFileSync(path))]),
  );
}

export async function exchange(address: string, query: Query): Promise<Exchange> {
  const { path, key, replay } = query;
  const response = await fetch(`${address}api/v1/${path}`, {
    headers: key === undefined ? {} : { Authorization: `Bearer ${key}` },
    ...(replay === undefined ? {} : { method: 'POST', body: Buffer.from(replay, 'base64') }),
  });
  const { status, ok, headers } = response;
  const body = Buffer.from(await response.arrayBuffer());
  if (!ok) return { path, key, replay, status };
  const isJson = headers.get('Content-Type')?.includes('json');
  return {
    path,
    key,
    replay,
    status,
    answer: isJson ? JSON.parse(body.toString()) : body.toString('base64'),
  };
}
