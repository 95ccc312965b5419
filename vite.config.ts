import { defineConfig } from 'vite';
import { CHUNKS } from './scripts/build/chunks.ts';
import { ABSENT_ART, CELL_ART } from './scripts/build/host-art.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the page work under any sub-path.
  base: './',
  resolve: { alias: [{ find: CELL_ART, replacement: ABSENT_ART }] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: 'es2022',
    // The content policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Modules that load on demand share a chunk on purpose.
      checks: { ineffectiveDynamicImport: false },
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // While a `const` stays one, the minifier can put a named number where it is used.
      output: { topLevelVar: false, codeSplitting: { groups: CHUNKS } },
    },
  },
});
