import { describe, expect, it } from 'vitest';
import {
  expectCleanSound,
  expectGoodTune,
  expectInKey,
  peakOf,
} from '../../../../draw/sound/checks.fixture.ts';
import { renderSound, SAMPLE_RATE } from '../../../../draw/sound/synth.ts';
import { kindsIn } from '../../../../engine/kinds.ts';
import { BOSSES } from '../../rules/aliens/boss-kinds.ts';
import { ENEMIES } from '../../rules/aliens/enemy-kinds.ts';
import { SHOTS } from '../../rules/attack-kinds.ts';
import type { OutpostEvent } from '../../rules/events.ts';
import { PLANET_IDS } from '../../rules/planets.ts';
import { POWER_UP_KINDS } from '../../rules/power-up-kinds.ts';
import { soundOf, tuneOf } from './index.ts';

const TUNES = [
  { name: 'the title', tune: tuneOf(undefined) },
  { name: 'a boss', tune: tuneOf({ planet: 'mire', phase: 'boss' }) },
  ...PLANET_IDS.map((planet) => ({ name: planet, tune: tuneOf({ planet, phase: 'wave' }) })),
];

/** All that any event may carry, apart from its kind. */
const DETAILS = {
  ...{ x: 9, y: 9, id: 1, heading: { x: 1, y: 0 }, radius: 9, length: 0, hits: 0, amount: 1, points: 1 },
  ...{ livesLeft: 1, wave: 1, enemies: 1, isOpen: true, isDoubled: false },
  ...({
    side: 'crew',
    victim: 'gnasher',
    cause: 'bolt',
    planet: 'mire',
    effect: 'snap',
    reason: 'unfit',
  } as const),
};

function each<Type extends string, Kind extends string>(types: Type[], kinds: readonly Kind[]) {
  return types.flatMap((type) => kinds.map((kind) => ({ ...DETAILS, type, kind })));
}

const BLASTER: OutpostEvent = { ...DETAILS, type: 'shot', kind: 'bolt' };
const POWERS: OutpostEvent[] = each(['applied'], POWER_UP_KINDS);
const DEEDS = ['wind-up', 'bite', 'charge', 'crash', 'burrow', 'surface', 'summon', 'blink', 'rage'] as const;

const EVENTS: OutpostEvent[] = [
  ...POWERS,
  ...each(['shot'], kindsIn(SHOTS)),
  ...each(['warned'], ['charge', 'burst', 'stomp', 'icicle', 'beam', 'meteor']),
  ...each(['struck'], ['burst', 'stomp', 'acid', 'icicle', 'fire', 'vent', 'beam']),
  ...each(['dropped', 'fetched'], ['health']),
  ...each(['ordered', 'crafted', 'delivered', 'refused', 'effect-ended', 'laboratory'], ['snap']),
  ...each(['strike', 'dodge', 'drained', 'zap', 'hurt', 'shielded', 'life-lost', 'returned'], ['']),
  ...each(['landed', 'wave-began', 'wave-cleared', 'planet-cleared', 'lift-off', 'won', 'lost'], ['']),
  ...each(['arrived', 'boss-coming'], ['hive-queen']),
  ...DEEDS.map((deed): OutpostEvent => ({ ...DETAILS, type: 'alien', kind: 'rammer', deed })),
  ...[...kindsIn(ENEMIES), ...kindsIn(BOSSES)].map(
    (victim): OutpostEvent => ({ ...DETAILS, type: 'defeated', victim }),
  ),
  { ...DETAILS, type: 'shot-ended', kind: 'bolt', by: 'plating' },
  { ...DETAILS, type: 'shot-ended', kind: 'spit', by: 'strike' },
  { ...DETAILS, type: 'strike', hits: 2 },
  { ...DETAILS, type: 'hurt', isDoubled: true },
  { ...DETAILS, type: 'hurt', victim: 'player' },
  { ...DETAILS, type: 'hurt', victim: 'player', cause: 'rift' },
];

function heard(event: OutpostEvent) {
  const sound = soundOf(event);
  if (!sound) throw new Error(`${event.type} is silent`);
  return sound;
}

describe('the music', () => {
  it.each(TUNES)('of $name is long, in key, in tune and never clips', ({ tune }) => expectGoodTune(tune));

  it('differs for the title, a boss and every planet', () => {
    expect(new Set(TUNES.map(({ tune }) => tune)).size).toBe(PLANET_IDS.length + 2);
  });
});

describe('the effects', () => {
  it.each(EVENTS)('$type has a clean sound, in the key of every tune', (event) => {
    expectCleanSound(heard(event));
    for (const { tune } of TUNES) expectInKey(heard(event), tune.key);
  });

  it('keep the blaster soft, and gone within a sixth of a second', () => {
    const samples = renderSound(heard(BLASTER));
    expect(peakOf(samples)).toBeLessThan(0.08);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(1 / 6);
  });

  it('give each power-up a voice of its own, and Snap the loudest and the longest', () => {
    expect(new Set(POWERS.map((event) => heard(event).instrument)).size).toBe(POWERS.length);
    const samples = POWERS.map((event) => renderSound(heard(event)));
    const snap = renderSound(heard({ ...DETAILS, type: 'applied', kind: 'snap' }));
    expect(peakOf(snap)).toBe(Math.max(...samples.map(peakOf)));
    expect(snap.length).toBe(Math.max(...samples.map(({ length }) => length)));
  });
});
