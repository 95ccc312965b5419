import { describe, expect, it } from 'vitest';
import {
  expectCleanSound,
  expectGoodTune,
  expectInKey,
  peakOf,
} from '../../../../draw/sound/checks.fixture.ts';
import { renderSound, SAMPLE_RATE } from '../../../../draw/sound/synth.ts';
import { kindsIn } from '../../../../engine/kinds.ts';
import { MAX_MULTIPLIER } from '../../rules/combo.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import { PICKUPS } from '../../rules/pickup-kinds.ts';
import { ROBOTS } from '../../rules/robot-kinds.ts';
import { HAZARDS } from '../../rules/shot-kinds.ts';
import { STAGES } from '../../rules/stages.ts';
import { startRun } from '../../rules/start.ts';
import type { ModeId, Phase } from '../../rules/state.ts';
import { BULLETS } from '../../rules/weapons.ts';
import { soundOf, tuneOf } from './index.ts';

function tuneAt(mode: ModeId, level: number, phase: Phase) {
  return tuneOf({ ...startRun({ mode, version: 1, seed: 1, options: {} }), level, phase });
}

const BOSS_TUNE = tuneAt('onslaught', 1, 'boss');
const STAGE_TUNES = STAGES.map(({ name }, index) => ({
  name,
  tune: tuneAt('onslaught', index + 1, 'waves'),
}));
const TUNES = [
  { name: 'the title', tune: tuneOf(undefined) },
  { name: 'a boss', tune: BOSS_TUNE },
  ...STAGE_TUNES,
];

/** All that any event may carry, apart from its kind. */
const DETAILS = {
  x: 9,
  y: 9,
  width: 9,
  height: 9,
  player: 0,
  lives: 1,
  level: 1,
  stage: 1,
  phase: 1,
  points: 1,
  damage: 1,
  health: 1,
  isClose: false,
  cause: 'plain',
  attack: 'cannon',
  shot: 'orb',
} as const;

function each<Type extends string, Kind extends string>(types: Type[], kinds: Kind[]) {
  return types.flatMap((type) => kinds.map((kind) => ({ ...DETAILS, type, kind })));
}

const CONSTANT: LastStandEvent[] = [
  ...each(['fire'], kindsIn(BULLETS)),
  ...each(['robot-hit', 'deflect', 'graze'], ['rotor']),
  ...each(['boss-hit', 'boss-fire'], ['furnace']),
];

const WARNINGS: LastStandEvent[] = [
  ...each(['boss-alarm', 'boss-warning', 'warden-enter'], ['furnace']),
  ...each(['hazard-warning'], ['beam']),
];

const COMBOS = Array.from(
  { length: MAX_MULTIPLIER - 1 },
  (_, index): LastStandEvent => ({ type: 'combo', multiplier: index + 2, isRising: true }),
);

const EVENTS: LastStandEvent[] = [
  ...CONSTANT,
  ...WARNINGS,
  ...COMBOS,
  { type: 'combo', multiplier: 1, isRising: false },
  ...each(['robot-down'], kindsIn(ROBOTS)),
  ...each(['robot-attack'], ['rotor', 'shark', 'carrier']),
  ...each(['hazard-strike'], kindsIn(HAZARDS)),
  ...each(['pickup-collect'], kindsIn(PICKUPS)),
  ...each(['pickup-appear', 'pickup-vanish', 'power-end', 'shield-break', 'bomb'], ['shield']),
  ...each(['boss-attack', 'boss-phase', 'boss-down', 'boss-explode'], ['furnace']),
  ...each(['robot-warning', 'warden-escape'], ['shark']),
  ...each(['shot-cleared', 'life-lost', 'hero-return'], ['orb']),
  ...(['level-up', 'stage-start', 'stage-clear', 'won', 'lost'] as const).map((type) => ({
    ...DETAILS,
    type,
  })),
];

function heard(event: LastStandEvent) {
  const sound = soundOf(event);
  if (!sound) throw new Error(`${event.type} is silent`);
  return sound;
}

/** The root mean square of its loudest twentieth of a second. */
function loudnessOf(event: LastStandEvent) {
  const samples = renderSound(heard(event));
  const span = SAMPLE_RATE / 20;
  const energies = Array.from({ length: Math.ceil(samples.length / span) }, (_, index) =>
    samples.subarray(index * span, (index + 1) * span).reduce((sum, sample) => sum + sample * sample, 0),
  );
  return Math.sqrt(Math.max(...energies) / span);
}

describe('the music', () => {
  it.each(TUNES)('of $name is long, in key, in tune and never clips', ({ tune }) => expectGoodTune(tune));

  it('differs for the title, a boss and every stage', () => {
    expect(new Set(TUNES.map(({ tune }) => tune)).size).toBe(STAGES.length + 2);
  });

  it('follows Classic round the sceneries', () => {
    expect(tuneAt('classic', 3, 'waves')).toBe(STAGE_TUNES[0]?.tune);
    expect(tuneAt('classic', 5, 'waves')).toBe(STAGE_TUNES[1]?.tune);
    expect(tuneAt('classic', 21, 'waves')).toBe(STAGE_TUNES[0]?.tune);
  });

  it("turns to the boss's at the alarm, and back once the stage is cleared", () => {
    expect(tuneAt('coop', 2, 'alarm')).toBe(BOSS_TUNE);
    expect(tuneAt('coop', 2, 'cleared')).toBe(STAGE_TUNES[1]?.tune);
  });
});

describe('the effects', () => {
  it.each(EVENTS)('$type has one clean sound, in the key of every tune', (event) => {
    expect(soundOf({ ...event })).toBe(heard(event));
    expectCleanSound(heard(event));
    for (const { tune } of TUNES) expectInKey(heard(event), tune.key);
  });

  it.each(CONSTANT)('$type is soft, and gone before the next volley', (event) => {
    const samples = renderSound(heard(event));
    expect(peakOf(samples)).toBeLessThan(0.2);
    expect(peakOf(samples.subarray(SAMPLE_RATE / 5))).toBeLessThan(0.01);
  });

  it('warn at least twice as loudly as anything that is heard all the time', () => {
    expect(Math.min(...WARNINGS.map(loudnessOf))).toBeGreaterThan(2 * Math.max(...CONSTANT.map(loudnessOf)));
  });
});
