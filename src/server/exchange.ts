import type { HttpBindings } from '@hono/node-server';
import type { Games } from './games.ts';
import type { Allowances } from './limits.ts';
import type { Store } from './store/store.ts';
import type { Uploads } from './uploads.ts';
import type { Verifier } from './verify/verifier.ts';

/** What every handler knows of its request. */
export interface Exchange {
  Bindings: HttpBindings;
  Variables: {
    /** Whose allowances the request draws on. */
    network: string;
  };
}

/** What the routes work with. */
export interface Services {
  readonly games: Games;
  readonly store: Store;
  readonly verifier: Verifier;
  readonly allowances: Allowances;
  readonly uploads: Uploads;
  now(): Date;
}
