import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Storage } from '../../cabinet/host.ts';

const DATABASE = 'pentacade';
const DATABASE_VERSION = 1;
const STORE = 'files';
/** Sorts after every character that a key can hold. */
const LAST_CHARACTER = '\uffff';

interface Files extends DBSchema {
  [STORE]: { key: string; value: Uint8Array };
}

/** The same keys and bytes as the terminal's data folder, in IndexedDB. */
export function browserStorage(): Storage {
  let opening: Promise<IDBPDatabase<Files>> | undefined;

  function forget(): void {
    opening = undefined;
  }

  /** Opened on use, so that a browser that blocks storage fails a call and not the page. */
  function database(): Promise<IDBPDatabase<Files>> {
    opening ??= openDB<Files>(DATABASE, DATABASE_VERSION, {
      upgrade: (created) => created.createObjectStore(STORE),
      terminated: forget,
    });
    return opening;
  }

  return {
    async list(folder) {
      const range = IDBKeyRange.bound(`${folder}/`, `${folder}/${LAST_CHARACTER}`);
      const keys = await (await database()).getAllKeys(STORE, range);
      return keys.filter((key) => !key.includes('/', folder.length + 1));
    },
    read: async (key) => (await database()).get(STORE, key),
    async write(key, bytes) {
      await (await database()).put(STORE, bytes, key);
    },
    remove: async (key) => (await database()).delete(STORE, key),
  };
}
