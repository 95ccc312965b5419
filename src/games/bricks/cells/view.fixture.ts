import { CellBuffer } from '../../../draw/cells/surface.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BotRun } from '../../../replay/bot-run.ts';
import { bots } from '../bot/index.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { bricks } from '../rules/game.ts';
import type { SetLevel } from '../rules/set.ts';
import { art } from './art.ts';

/** Classic, with a level of the given rows. */
export function show(layout: string[], config = {}) {
  return watch({ content: { config: { ...DEFAULT_CONFIG, powerup_prob: 0, ...config }, levels: [layout] } });
}

/** A set of one level, whose rows are filled out to the grid's width. */
export function showSet(rows: string[], credits: Partial<SetLevel> = {}) {
  const layout = rows.map((row) => row.padEnd(14, '.'));
  const levels = [{ name: 'Test', author: '', layout, bonuses: [], ...credits }];
  return watch({ mode: 'campaign', content: { config: DEFAULT_CONFIG, set: { name: 'Set', levels } } });
}

/** A run that the expert plays, and its view. */
export function watch(request: Partial<Parameters<typeof resolveSetup>[1]>) {
  const run = new BotRun(bricks, resolveSetup(bricks, { seed: 1, ...request }), bots, 'expert');
  const view = art.createView();
  let seconds = 0;
  const draw = ({ width = 72, height = 23, elapsed = 0, reducedMotion = false, isPreview = false } = {}) => {
    const buffer = new CellBuffer(width, height);
    seconds += elapsed;
    const frame = {
      state: run.state,
      scene: undefined,
      seconds,
      elapsed,
      blend: 1,
      reducedMotion,
      isPreview,
    };
    view.draw(buffer.surface(), frame);
    return buffer;
  };
  const playUntil = (type: string) => {
    do {
      if (run.isOver) throw new Error(`No ${type} came`);
      run.playStep();
      view.step(run.state, run.events);
      draw({ width: 1, height: 1, elapsed: 1 / TICKS_PER_SECOND });
    } while (!run.events.some((event) => event.type === type));
  };
  return { run, state: run.state, view, draw, playUntil };
}

export const textOf = (buffer: CellBuffer) => buffer.lines().join('\n');
export const countOf = (buffer: CellBuffer, text: string) => textOf(buffer).split(text).length - 1;
