import { type Call, record } from '../../../draw/canvas/recorder.fixture.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BotRun } from '../../../replay/bot-run.ts';
import { bots } from '../bot/index.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { bricks } from '../rules/game.ts';
import type { LevelSet } from '../rules/set.ts';
import { art } from './art.ts';
import type { BricksFrame } from './layer.ts';

export const WIDTH = 1008;
export const HEIGHT = 672;

/** The expert's run, and a view that watches it. */
export function watch(config = {}, { mode = 'classic', ...levels }: { mode?: string; set?: LevelSet } = {}) {
  const content = { config: { ...DEFAULT_CONFIG, ...config }, ...levels };
  const run = new BotRun(bricks, resolveSetup(bricks, { mode, seed: 3, content }), bots, 'expert');
  const view = art.createView();
  const step = () => {
    run.playStep();
    view.step(run.state, run.events);
  };
  const playTo = (type: string) => {
    do step();
    while (!run.events.some((event) => event.type === type));
  };
  const draw = (frame: Partial<BricksFrame> = {}, width = WIDTH) => {
    const clock = { seconds: run.ticks / TICKS_PER_SECOND, elapsed: 0, blend: 1 };
    const rest = { state: run.state, scene: undefined, reducedMotion: false, isPreview: false };
    return record(width, HEIGHT, (surface) => view.draw(surface, { ...clock, ...rest, ...frame }));
  };
  return { run, view, step, playTo, draw };
}

export function stampsOf(calls: Call[]) {
  return calls.filter(([name]) => name === 'drawImage').map(([, , x, y]) => ({ x: Number(x), y: Number(y) }));
}
