import { describe, expect, it } from 'vitest';
import {
  excerpt,
  expectCleanSound,
  expectGoodTune,
  expectInKey,
  peakOf,
} from '../../../../draw/sound/checks.fixture.ts';
import { pitchOf } from '../../../../draw/sound/pitch.ts';
import { renderSound } from '../../../../draw/sound/synth.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { POWER_IDS } from '../../rules/power-ups.ts';
import { delayOf } from '../timing.ts';
import { DAWN_TUNE } from './dawn-tune.ts';
import { soundOf } from './effects.ts';
import { NIGHT_TUNE } from './night-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';
import { UFO_TUNE } from './ufo-tune.ts';

const TUNES = { title: TITLE_TUNE, dawn: DAWN_TUNE, night: NIGHT_TUNE, ufo: UFO_TUNE };

const AT = { x: 9, y: 9 };
const BLOW = { ...AT, box: { ...AT, width: 5, height: 1 }, kind: '1', cause: 'ball', points: 1 } as const;
const breakAt = (streak: number): BricksEvent => ({ type: 'brick-break', ...BLOW, streak, depth: 0 });

const EVENTS: BricksEvent[] = [
  ...(['launch', 'grab', 'deflect', 'ball-lost', 'ufo-down'] as const).map((type) => ({ type, ...AT })),
  ...(['bomb-drop', 'bomb-hit', 'bomb-miss'] as const).map((type) => ({ type, ...AT })),
  ...POWER_IDS.map((power) => ({ type: 'power-collect', ...AT, power }) as const),
  ...[1, 6, 99].map(breakAt),
  { type: 'wall-bounce', ...AT, side: 'top' },
  { type: 'paddle-bounce', ...AT, offset: 0 },
  { type: 'brick-hit', ...BLOW, streak: 1 },
  { type: 'brick-clang', ...BLOW },
  { type: 'explosion', ...AT, depth: 99 },
  { type: 'descent-warning', seconds: 3 },
  { type: 'descent' },
  { type: 'power-drop', ...AT, power: 'E' },
  { type: 'power-end', power: 'E' },
  { type: 'fire', left: 1, right: 9, y: 22 },
  { type: 'ufo-hit', ...AT, health: 1, points: 1 },
  { type: 'shield', row: 6, kind: '1' },
  { type: 'ball-thrown', ...AT, from: AT },
  { type: 'life-lost', ...AT, lives: 1, cause: 'ball' },
  { type: 'level-clear', level: 0 },
  ...(['floor-bounce', 'scatter', 'lightning'] as const).map((type) => ({ type, ...AT })),
  ...(['brick-shrug', 'brick-reveal', 'brick-heal'] as const).map((type) => ({ type, ...BLOW })),
  ...(['#', 'E'] as const).map((kind) => ({ type: 'brick-clang', ...BLOW, kind }) as const),
  { type: 'brick-hit', ...BLOW, kind: 'c', streak: 1 },
  { type: 'brick-grow', ...BLOW, from: AT },
  { type: 'power-snatch', ...AT, power: 'E', isCollected: true },
  { type: 'lightning-warning', ...BLOW },
  { type: 'life-gained', ...AT, lives: 2 },
  { type: 'may-move-on' },
  { type: 'move-on' },
  { type: 'wave', wave: 2 },
  { type: 'skip' },
  { type: 'level-start', level: 1, isBoss: false },
  { type: 'won', ending: 'ufo-down' },
  { type: 'lost', ending: 'overrun' },
];

function heard(event: BricksEvent) {
  const sound = soundOf(event);
  if (!sound) throw new Error(`${event.type} is silent`);
  return sound;
}

describe('the music', () => {
  it.each(Object.entries(TUNES))('%s is long, in key, in tune and never clips', (_, tune) =>
    expectGoodTune(tune),
  );
});

describe('the effects', () => {
  it.each(EVENTS)('$type has one clean sound, in the key of every tune', (event) => {
    expect(soundOf({ ...event })).toBe(heard(event));
    expectCleanSound(heard(event));
    for (const { key } of Object.values(TUNES)) expectInKey(heard(event), key);
  });

  it('tell every power-up from every other', () => {
    const catches = POWER_IDS.map((power) => JSON.stringify(heard({ type: 'power-collect', ...AT, power })));
    expect(new Set(catches).size).toBe(POWER_IDS.length);
  });

  it('rise in pitch over a streak', () => {
    const pitches = [1, 2, 3, 4].map((streak) => pitchOf(heard(breakAt(streak)).notes));
    expect(pitches).toEqual([69, 72, 74, 76]);
  });

  it('hold back each blast of a chain until it is shown', () => {
    const samples = renderSound(heard({ type: 'explosion', ...AT, depth: 3 }));
    expect(peakOf(excerpt(samples, 0, delayOf(3)))).toBe(0);
    expect(peakOf(excerpt(samples, delayOf(3), delayOf(4)))).toBeGreaterThan(0.2);
  });
});
