// Runs in the browser: draws all that the contract asks of a game's canvas art, and says what came of it.

import { EXAMPLES } from '../../examples/games/index.ts';
import type { CanvasArt, CanvasSurface } from '../../src/cartridge/art.ts';
import { IDLE_ATTENDANT } from '../../src/cartridge/attendant.fixture.ts';
import type { Cartridge } from '../../src/cartridge/cartridge.ts';
import type { GameBots } from '../../src/engine/bot.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { BotRun } from '../../src/replay/bot-run.ts';

const LOOKS = 6;
const GHOST_STEPS = { ticks: 400, turns: 1 };
/** In the units of the field. */
const GHOST_OFFSET = 15;
const STEPS_BETWEEN_LOOKS = { ticks: 900, turns: 5 };

function drawn(width: number, height: number, draw: (surface: CanvasSurface) => void) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No canvas');
  draw({ context, width, height });
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  return {
    colours: new Set(pixels).size,
    lines: new Set(
      Array.from({ length: height }, (_, y) => pixels.subarray(y * width, (y + 1) * width).join()),
    ).size,
    isCovered: pixels.every((pixel) => pixel >>> 24 === 0xff),
    fingerprint: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0),
  };
}

/** The same paused frame without a ghost, with one beside the player, and without it again. */
function tryGhost(art: CanvasArt, { game, race }: Cartridge, bots: GameBots) {
  const { state } = new BotRun(game, resolveSetup(game, { seed: 4 }), bots, 'expert').playOn(
    GHOST_STEPS[game.clock],
  );
  const place = race?.placeOf?.(state, state);
  if (!place) return undefined;
  const view = art.createView();
  const frame = { state, scene: undefined, seconds: 0, elapsed: 0, blend: 1, reducedMotion: false };
  return [undefined, { x: place.x + GHOST_OFFSET, y: place.y }, undefined].map(
    (ghost) =>
      drawn(480, 320, (surface) => view.draw(surface, { ...frame, ghost, isPreview: false })).fingerprint,
  );
}

async function tryArt(gameId: string) {
  const listing = [...CATALOGUE, ...EXAMPLES].find(({ id }) => id === gameId);
  if (!listing) throw new Error(`There is no game ${gameId}`);
  const [cartridge, bots, art] = await Promise.all([listing.cartridge(), listing.bots(), listing.canvas()]);
  const { game } = cartridge;

  const modes = game.modes.flatMap((mode) =>
    [true, false].map((isPreview) => {
      const run = new BotRun(game, resolveSetup(game, { mode: mode.id, seed: 4 }), bots, 'expert');
      const view = art.createView();
      const scene = isPreview ? undefined : cartridge.createController(IDLE_ATTENDANT).scene;
      const [width, height] = isPreview ? [228, 244] : [480, 320];
      const looks = Array.from({ length: LOOKS }, (_, look) => {
        for (let step = 0; step < STEPS_BETWEEN_LOOKS[game.clock] && !run.isOver; step++) {
          run.playStep();
          view.step(run.state, run.events);
        }
        const before = JSON.stringify(run.state);
        const frame = { state: run.state, scene, seconds: look, blend: 0.5, reducedMotion: false, isPreview };
        const [shown, paused] = [0.1, 0].map((elapsed) =>
          drawn(width, height, (surface) => view.draw(surface, { ...frame, elapsed })),
        );
        return {
          ...shown,
          standsStill: paused?.fingerprint === shown?.fingerprint,
          keepsState: JSON.stringify(run.state) === before,
        };
      });
      const picture = drawn(300, 200, (surface) => art.drawPicture(surface, cartridge.picture(run.state)));
      return { looks, picture, hash: run.standing().hash, mode: mode.id, ticks: run.ticks };
    }),
  );
  const figures = cartridge.help.legends.flatMap(({ entries }) => entries.map(({ figure }) => figure));
  const stills = [
    drawn(420, 160, (surface) => art.drawLogo(surface)),
    drawn(320, 180, (surface) => art.drawBackdrop(surface)),
    ...figures.map((figure) => drawn(60, 36, (surface) => art.drawFigure(surface, figure))),
  ];
  return { modes, stills, ghost: tryGhost(art, cartridge, bots) };
}

declare global {
  var trial: typeof tryArt;
}
globalThis.trial = tryArt;
