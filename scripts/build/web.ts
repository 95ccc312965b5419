import { join } from 'node:path';
import { ROOT } from '../root.js';

export async function buildWeb(folder: string): Promise<void> {
  const { build } = await import('vite');
  await build({
    configFile: join(ROOT, 'vite.config.ts'),
    root: join(ROOT, 'src/web'),
    logLevel: 'warn',
    build: { outDir: folder },
  });
}
