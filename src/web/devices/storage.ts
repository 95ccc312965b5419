import type { Storage } from '../../cabinet/host.ts';
import { Database, STORE } from './database.ts';

/** Sorts after every character that a key can hold. */
const LAST_CHARACTER = '\uffff';
/** What a player would miss. */
const WORTH_KEEPING = /^(scores|drafts)\//;

/** The same keys and bytes as the terminal's data folder, in IndexedDB. */
export function browserStorage(): Storage {
  const database = new Database();
  let hasAskedToPersist = false;

  /** Otherwise a browser short of room may wipe it all. Firefox asks the player, so there must be a reason first. */
  function askToPersist(): void {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => undefined);
  }

  return {
    async list(folder) {
      const range = IDBKeyRange.bound(`${folder}/`, `${folder}/${LAST_CHARACTER}`);
      const keys = await database.use((files) => files.getAllKeys(STORE, range));
      return keys.filter((key) => !key.includes('/', folder.length + 1));
    },
    read: (key) => database.use((files) => files.get(STORE, key)),
    async write(key, bytes) {
      await database.use((files) => files.put(STORE, bytes, key));
      if (!hasAskedToPersist && WORTH_KEEPING.test(key)) askToPersist();
    },
    remove: (key) => database.use((files) => files.delete(STORE, key)),
  };
}
