import { createApp, type Site } from './app.ts';
import type { Games } from './games.ts';
import { CONNECTIONS_A_PLAYER, createAllowances } from './limits.ts';
import { listen } from './listen.ts';
import type { Store } from './store/store.ts';
import { UPLOAD_MS, Uploads } from './uploads.ts';
import type { Verifier } from './verify/verifier.ts';

export interface LeaderboardOptions extends Site {
  readonly host: string;
  readonly port: number;
  /** How many players may share an address. */
  readonly crowd: number;
  readonly games: Games;
  readonly store: Store;
  readonly verifier: Verifier;
  readonly uploadMs?: number;
  readonly now?: () => Date;
}

export interface Leaderboard {
  readonly port: number;
  /** Answers what it has accepted, and then stops. The store is left open for whoever opened it. */
  close(): Promise<void>;
}

/** Within the half minute that Kubernetes waits before it kills. */
const GRACE_MS = 25_000;

/** Serves the page and the leaderboard. */
export async function startLeaderboard(options: LeaderboardOptions): Promise<Leaderboard> {
  const { games, store, verifier, uploadMs = UPLOAD_MS, now = () => new Date() } = options;
  const allowances = createAllowances(options.crowd);
  const uploads = new Uploads(allowances.bytes, uploadMs);
  const app = createApp(options, { games, store, verifier, allowances, uploads, now });
  // Everybody's connections come from a proxy's one address.
  const connectionsAnAddress = options.proxies > 0 ? Infinity : options.crowd * CONNECTIONS_A_PLAYER;
  const listener = await listen(app.fetch, { ...options, connectionsAnAddress });
  return {
    port: listener.port,
    async close() {
      await listener.close(GRACE_MS);
      await verifier.close();
    },
  };
}
