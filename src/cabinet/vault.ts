import * as v from 'valibot';
import { isRecord } from '../engine/expect.ts';
import { Refusal, reasonOf, TooNew } from '../engine/refusal.ts';
import type { Storage } from './host.ts';

/** Every stored JSON document carries it. */
const DATA_VERSION = 1;
const DAMAGED_FOLDER = 'damaged';

type Schema<Data> = v.GenericSchema<unknown, Data>;

export function parseDocument<Data>(schema: Schema<Data>, bytes: Uint8Array): Data {
  const document: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  if (!isRecord(document) || typeof document.version !== 'number') throw new Refusal('it has no version');
  if (document.version > DATA_VERSION) throw new TooNew('it needs a newer Pentacade');
  return v.parse(schema, document.data);
}

function encodeDocument(data: unknown): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ version: DATA_VERSION, data })}\n`);
}

/**
 * Storage that never throws and never destroys. What cannot be understood is set aside or left alone,
 * what cannot be written is kept in memory, and both are reported.
 */
export class Vault {
  /** Whether the storage has refused a read or a write. */
  hasFailed = false;
  private readonly unsaved = new Map<string, Uint8Array>();
  /** Keys whose contents could be neither read nor moved. */
  private readonly untouchable = new Set<string>();
  private changes: Promise<void> = Promise.resolve();

  constructor(
    private readonly storage: Storage,
    private readonly report: (problem: string) => void,
  ) {}

  async list(folder: string): Promise<string[]> {
    await this.changes;
    const stored = await this.storage.list(folder).catch((error) => this.fail(error) ?? []);
    const unsaved = [...this.unsaved.keys()].filter((key) => key.startsWith(`${folder}/`));
    return [...new Set([...stored, ...unsaved])];
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    await this.changes;
    return this.unsaved.get(key) ?? this.storage.read(key).catch((error) => this.fail(error));
  }

  /** Whatever is written to a key that could not be read stays in memory, so that nothing is lost. */
  async has(key: string): Promise<boolean> {
    await this.changes;
    if (this.unsaved.has(key)) return true;
    const bytes = await this.storage.read(key).catch((error) => this.shun(key, error));
    return bytes !== undefined;
  }

  async readJson<Data>(key: string, schema: Schema<Data>): Promise<Data | undefined> {
    await this.changes;
    return this.load(key, schema);
  }

  write(key: string, bytes: Uint8Array): void {
    this.enqueue(() => this.store(key, bytes));
  }

  /** A document that it replaces is removed only once this one is safe. */
  writeJson(key: string, data: unknown, replaced?: string): void {
    const bytes = encodeDocument(data);
    this.enqueue(async () => {
      if (replaced) this.unsaved.delete(replaced);
      await this.store(key, bytes);
      if (replaced) await this.erase(replaced);
    });
  }

  /** Changes what is stored at this moment, and so keeps what a second window has changed meanwhile. */
  updateJson<Data>(key: string, schema: Schema<Data>, change: (stored: Data | undefined) => Data): void {
    this.enqueue(async () => this.store(key, encodeDocument(change(await this.load(key, schema)))));
  }

  remove(key: string): void {
    this.enqueue(() => this.erase(key));
  }

  /** For what was read whole but has proved unusable. */
  reject(key: string, error: unknown): void {
    this.enqueue(async () => {
      const bytes = await this.storage.read(key);
      if (bytes) await this.setAside(key, bytes, error);
    });
  }

  /** Settles once every change so far has been written, or has failed. */
  flush(): Promise<void> {
    return this.changes;
  }

  /** Changes go one at a time, so that a slow write cannot land on top of a later one. */
  private enqueue(change: () => Promise<void>): void {
    this.changes = this.changes.then(change).catch((error) => this.fail(error));
  }

  private async store(key: string, bytes: Uint8Array): Promise<void> {
    this.unsaved.set(key, bytes);
    if (this.untouchable.has(key)) return;
    await this.storage.write(key, bytes);
    this.unsaved.delete(key);
  }

  private async erase(key: string): Promise<void> {
    this.unsaved.delete(key);
    if (!this.untouchable.has(key)) await this.storage.remove(key);
  }

  private async load<Data>(key: string, schema: Schema<Data>): Promise<Data | undefined> {
    if (this.untouchable.has(key) && !this.unsaved.has(key)) return undefined;
    const bytes =
      this.unsaved.get(key) ?? (await this.storage.read(key).catch((error) => this.shun(key, error)));
    if (!bytes) return undefined;
    try {
      return parseDocument(schema, bytes);
    } catch (error) {
      await this.setAside(key, bytes, error);
      return undefined;
    }
  }

  private async setAside(key: string, bytes: Uint8Array, error: unknown): Promise<void> {
    if (error instanceof TooNew) {
      this.untouchable.add(key);
      this.report(`${key} is left as it is: ${error.message}.`);
      return;
    }
    const shelter = `${DAMAGED_FOLDER}/${Date.now()}-${key.replaceAll('/', '-')}`;
    try {
      await this.storage.write(shelter, bytes);
      await this.storage.remove(key);
      this.report(`${key} is damaged. It has been set aside as ${shelter}, with the rest of your data.`);
    } catch (failure) {
      this.shun(key, failure);
    }
  }

  private shun(key: string, error: unknown): undefined {
    this.untouchable.add(key);
    return this.fail(error);
  }

  private fail(error: unknown): undefined {
    if (!this.hasFailed)
      this.report(`Scores and saves cannot be stored, so they will not last: ${reasonOf(error)}`);
    this.hasFailed = true;
    return undefined;
  }
}
