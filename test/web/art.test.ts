import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../examples/games/index.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import { launchBrowser } from '../support/browser.ts';

/** Flat rectangles would have a handful. */
const FEWEST_COLOURS = 20;
/** Pixel art has no soft edges to add colours, so its detail shows in rows of pixels that all differ. */
const PIXEL_ART = { games: ['outpost', 'maze'], fewestColours: 4, fewestLines: 7 };

test.for([...CATALOGUE, ...EXAMPLES])(
  '$name draws on a canvas, and plays in the browser as in Node',
  async (listing, { onTestFinished }) => {
    const bundle = await build({
      entryPoints: ['test/web/art-trial.ts'],
      bundle: true,
      write: false,
      mainFields: ['module', 'main'],
    });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: bundle.outputFiles[0]?.text });
    const { modes, stills, ghost } = await page.evaluate((id) => globalThis.trial(id), listing.id);

    const isPixelArt = PIXEL_ART.games.includes(listing.id);
    for (const { colours, lines } of stills) {
      expect(colours).toBeGreaterThan(isPixelArt ? PIXEL_ART.fewestColours : FEWEST_COLOURS);
      expect(lines).toBeGreaterThan(PIXEL_ART.fewestLines);
    }
    expect(new Set(stills.map(({ fingerprint }) => fingerprint)).size).toBe(stills.length);
    const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
    if (game.clock === 'ticks') {
      const [before, haunted, after] = ghost;
      expect(haunted).not.toBe(before);
      expect(after).toBe(before);
    }
    for (const { looks, picture, mode, ticks, hash } of modes) {
      for (const look of looks)
        expect(look).toMatchObject({ isCovered: true, standsStill: true, keepsState: true });
      expect(new Set(looks.map(({ fingerprint }) => fingerprint)).size).toBeGreaterThan(1);
      expect(picture.colours).toBeGreaterThan(FEWEST_COLOURS);
      const inNode = new BotRun(game, resolveSetup(game, { mode, seed: 4 }), bots, 'expert').playOn(ticks);
      expect(hash).toBe(inNode.standing().hash);
    }
  },
);
