import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { record, stubCanvas } from '../../../../draw/canvas/recorder.fixture.ts';
import { expectCleanSound, expectInKey } from '../../../../draw/sound/checks.fixture.ts';
import { resolveSetup } from '../../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { BotRun } from '../../../../replay/bot-run.ts';
import { bots } from '../../bot/index.ts';
import { bossFigure } from '../../look.ts';
import { BOSS_IDS, duel, stageOf } from '../../rules/bosses/duel.fixture.ts';
import { bricks } from '../../rules/game.ts';
import type { BricksState } from '../../rules/state.ts';
import { art } from '../art.ts';
import type { BricksFrame } from '../layer.ts';
import { soundOf, tuneOf } from '../sound/index.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const TICKS_BETWEEN_LOOKS = 240;

function draw(view: ReturnType<typeof art.createView>, state: BricksState, frame: Partial<BricksFrame> = {}) {
  const clock = { seconds: state.ticks / TICKS_PER_SECOND, elapsed: 0, blend: 1 };
  const rest = { state, scene: undefined, reducedMotion: false, isPreview: false };
  return JSON.stringify(record(1008, 672, (surface) => view.draw(surface, { ...clock, ...rest, ...frame })));
}

describe.each(BOSS_IDS)('the %s on canvas', (id) => {
  it('is drawn through a whole fight, stands still in a pause, and sounds clean and in key', () => {
    const setup = resolveSetup(bricks, { mode: 'campaign', seed: 1, options: { stage: stageOf(id) } });
    const run = new BotRun(bricks, setup, bots, 'expert');
    const { key } = tuneOf(run.state);
    const view = art.createView();
    const sounds = new Set<ReturnType<typeof soundOf>>();
    while (!run.isOver && run.state.boss) {
      run.playStep();
      view.step(run.state, run.events);
      for (const event of run.events) if (/^(boss|part|attack)-/.test(event.type)) sounds.add(soundOf(event));
      if (run.ticks % TICKS_BETWEEN_LOOKS !== 0) continue;
      const before = JSON.stringify(run.state);
      const frame = draw(view, run.state, { elapsed: 0.3 });
      expect(draw(view, run.state)).toBe(frame);
      expect(JSON.stringify(run.state)).toBe(before);
    }
    const heard = [...sounds].filter((sound) => sound !== undefined);
    expect(heard.length).toBeGreaterThanOrEqual(7);
    for (const sound of heard) {
      expectCleanSound(sound);
      expectInKey(sound, key);
    }
  });

  it('has no idle motion when motion is reduced', () => {
    const { state } = duel(id).upTo('attack-warn').woundTo(1);
    const view = art.createView();
    const changes = (reducedMotion: boolean) =>
      draw(view, state, { reducedMotion, seconds: 1 }) !== draw(view, state, { reducedMotion, seconds: 1.1 });
    expect([changes(false), changes(true)]).toEqual([true, false]);
  });

  it('has a figure', () => {
    expect(record(90, 50, (surface) => art.drawFigure(surface, bossFigure(id))).length).toBeGreaterThan(100);
  });
});
