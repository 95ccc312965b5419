import { describe, expect, it } from 'vitest';
import {
  expectCleanSound,
  expectGoodTune,
  expectInKey,
  peakOf,
} from '../../../../draw/sound/checks.fixture.ts';
import { renderSound, SAMPLE_RATE } from '../../../../draw/sound/synth.ts';
import { kindsIn } from '../../../../engine/kinds.ts';
import type { MazeEvent } from '../../rules/events.ts';
import { GRADE_LIMITS } from '../../rules/grades.ts';
import { ITEMS } from '../../rules/item-kinds.ts';
import { LOOK_IDS, PROFESSOR_LETTERS } from '../../rules/plans/plan.ts';
import { soundOf, tuneOf } from './index.ts';

const TUNES = [
  { name: 'the title', tune: tuneOf(undefined) },
  ...LOOK_IDS.map((look) => ({ name: look, tune: tuneOf({ floor: { plan: { look } } }) })),
];

/** All that any event may carry, apart from a report. */
const DETAILS = {
  x: 9,
  y: 9,
  way: 1,
  points: 5,
  missing: 1,
  professor: 0,
  line: 0,
  floor: 2,
  kind: 'guard',
} as const;
const REPORT = { floor: 1, name: 'Gym', ticks: 9, points: 0, lectures: 0, parTicks: 9 };
const PROFESSORS = Object.values(PROFESSOR_LETTERS);

const LECTURES = PROFESSORS.map((kind): MazeEvent => ({ ...DETAILS, type: 'caught', kind }));
const EVENTS: MazeEvent[] = [
  ...LECTURES,
  ...PROFESSORS.map((kind): MazeEvent => ({ ...DETAILS, type: 'alerted', kind })),
  ...kindsIn(ITEMS).map((kind): MazeEvent => ({ ...DETAILS, type: 'item-taken', kind })),
  ...[...GRADE_LIMITS, { grade: 'F' } as const].map(
    ({ grade }): MazeEvent => ({
      ...DETAILS,
      type: 'floor-finished',
      isLast: false,
      report: { ...REPORT, grade },
    }),
  ),
  ...(
    [
      'clock-started',
      'footstep',
      'bumped',
      'door-opened',
      'door-locked',
      'pencil-thrown',
      'pencil-landed',
      'pencil-taken',
      'no-pencil',
      'chase-started',
      'gave-up',
      'professor-turned',
      'professor-stunned',
      'professor-defeated',
      'lecture-ended',
      'safety-ended',
      'floor-started',
    ] as const
  ).map((type) => ({ ...DETAILS, type })),
];

describe('the music', () => {
  it.each(TUNES)('of $name is long, in key, in tune and never clips', ({ tune }) => expectGoodTune(tune));

  it('differs for the title and every look', () => {
    expect(new Set(TUNES.map(({ tune }) => tune)).size).toBe(LOOK_IDS.length + 1);
  });
});

describe('the effects', () => {
  it.each(EVENTS)('$type has a clean sound, in the key of every tune', (event) => {
    expectCleanSound(soundOf(event));
    for (const { tune } of TUNES) expectInKey(soundOf(event), tune.key);
  });

  it('differ for every event, item, professor and grade', () => {
    expect(new Set(EVENTS.map((event) => JSON.stringify(soundOf(event)))).size).toBe(EVENTS.length);
  });

  it('keep a footstep soft, and gone before the next', () => {
    const samples = renderSound(soundOf({ ...DETAILS, type: 'footstep' }));
    expect(peakOf(samples)).toBeLessThan(0.06);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(0.2);
  });

  it('talk for most of a lecture of three seconds, and no longer', () => {
    for (const lecture of LECTURES) {
      const seconds = renderSound(soundOf(lecture)).length / SAMPLE_RATE;
      expect(seconds).toBeGreaterThan(2);
      expect(seconds).toBeLessThan(3);
    }
  });
});
