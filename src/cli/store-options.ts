import type { StoreOptions } from '../server/store/store.ts';
import { dataFolder } from '../terminal/storage.ts';

/** Where the leaderboard is: at `--db`, or else at `PENTACADE_DB`, or else in the data folder. */
export function storeOptionsOf(flags: { readonly db?: string }): StoreOptions {
  return { folder: dataFolder(), url: flags.db ?? (process.env.PENTACADE_DB || undefined) };
}
