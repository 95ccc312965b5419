// The built lobby's frame rate, with every game playing itself.
import { CATALOGUE } from '../src/games/index.ts';
import { startServer } from '../test/support/server.ts';
import type { Figure } from './figure.ts';
import { awaitCanvases, measureFrames, warmUp, withPage } from './frames.ts';

export async function measure(): Promise<Figure[]> {
  const server = await startServer();
  try {
    return await withPage(server.address, async (page) => {
      await awaitCanvases(page, CATALOGUE.length);
      await warmUp(page);
      return measureFrames(page, async () => `${CATALOGUE.length} previews`);
    });
  } finally {
    await server.stop();
  }
}
