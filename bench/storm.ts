// A game at its busiest, on the real page: it is built as it ships, but for a script that rigs the run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type InlineConfig, normalizePath, type Plugin, preview } from 'vite';
import { ROOT } from '../scripts/root.js';
import type { Figure } from './figure.ts';
import { awaitCanvases, measureFrames, pathOfPage, warmUp, withPage } from './frames.ts';

const PAGE_SOURCE = join(ROOT, 'src/web');
const ENTRY = normalizePath(join(PAGE_SOURCE, 'main.ts'));

/** What one of a storm's tallies stood at, step by step. */
type Tallies = (name: string) => number[];

/** `describe` says what the storm held, and throws if that was too little to count. */
export async function measureStorm(
  gameId: string,
  pageFile: string,
  describe: (tallies: Tallies) => string,
): Promise<Figure[]> {
  const outDir = mkdtempSync(join(tmpdir(), 'pentacade-storm-'));
  const config: InlineConfig = {
    configFile: join(ROOT, 'vite.config.ts'),
    root: PAGE_SOURCE,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [runFirst(pathOfPage(pageFile))],
  };
  await build(config);
  const server = await preview(config);
  try {
    return await withPage(`${server.resolvedUrls?.local[0]}#/${gameId}/play`, async (page) => {
      await awaitCanvases(page, 1);
      await warmUp(page);
      await page.evaluate(() => void window.stormTallies.splice(0));
      return measureFrames(page, async () => {
        const tallies = await page.evaluate(() => window.stormTallies);
        return describe((name) => tallies.map((tally) => tally[name] ?? 0));
      });
    });
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true, force: true });
  }
}

function runFirst(script: string): Plugin {
  return {
    name: 'run-first',
    transform: (code, id) => (id === ENTRY ? `import ${JSON.stringify(script)};\n${code}` : undefined),
  };
}
