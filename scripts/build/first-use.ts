import type { Plugin } from 'esbuild';
import { ROOT } from '../root.js';

const STAND_IN = 'first-use';
const ORIGINAL = 'first-use-original';

/**
 * Puts off loading a package until one of these functions or classes of it is called, and then takes
 * them from `entry`. An import of any other name fails the build.
 */
export function loadOnFirstUse(packageName: string, entry: string, names: readonly string[]): Plugin {
  const filter = new RegExp(`^${packageName}$`);
  const standIns = names.map(
    (name) => `export function ${name}(...args) {
      const original = require('${packageName}').${name};
      return new.target ? new original(...args) : original(...args);
    }`,
  );
  // A `require` keeps all that a module exports, so it is given one that exports no more than is wanted.
  const wanted = `export { ${names.join(', ')} } from '${entry}';`;
  return {
    name: `load ${packageName} on first use`,
    setup(build): void {
      build.onResolve({ filter }, ({ path, namespace }) => ({
        path,
        namespace: namespace === STAND_IN ? ORIGINAL : STAND_IN,
      }));
      build.onLoad({ filter, namespace: STAND_IN }, () => ({ contents: standIns.join('\n') }));
      build.onLoad({ filter, namespace: ORIGINAL }, () => ({ contents: wanted, resolveDir: ROOT }));
    },
  };
}
