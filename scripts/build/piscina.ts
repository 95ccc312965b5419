// Piscina starts each thread from a file of its own, which it looks for beside its source.
import { readFileSync } from 'node:fs';
import type { BuildOptions, Plugin } from 'esbuild';

/** Beside the command. */
export const POOL_THREAD_FILE = 'pool-thread.js';

export const POOL_THREAD = {
  entryPoints: ['./node_modules/piscina/dist/worker.js'],
  // Native, and loaded only to change a thread's priority.
  external: ['@napi-rs/nice'],
} satisfies BuildOptions;

const OWN_PLACE = "(__dirname, 'worker.js')";

export const findPoolThread: Plugin = {
  name: "point piscina to its threads' file",
  setup(build): void {
    build.onLoad({ filter: /piscina[\\/]dist[\\/]index\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes(OWN_PLACE)) throw new Error(`${path} no longer starts its threads as expected`);
      return { contents: source.replace(OWN_PLACE, `(__filename, '../${POOL_THREAD_FILE}')`) };
    });
  },
};
