import { describe, expect, it } from 'vitest';
import type { Instrument, Pattern } from './notation.ts';
import { scoreOf } from './score.ts';

const flute: Instrument = { layers: [{ wave: 'sine', volume: 0.2 }] };
const drum: Instrument = { layers: [{ wave: 'noise', volume: 0.2 }], ownNote: 'C2' };

function score(...arrangement: Pattern[]) {
  return scoreOf({ key: { tonic: 'C', scale: 'major' }, beatsPerMinute: 60, stepsPerBeat: 2, arrangement });
}

describe('a score', () => {
  it('plays patterns in turn, and repeats their shorter parts', () => {
    const { seconds, notes } = score(
      [
        { instrument: flute, notes: 'C4 - | E4+G4 .' },
        { instrument: drum, notes: '. x' },
      ],
      [{ instrument: flute, notes: 'D4 .' }],
    );
    expect(seconds).toBe(3);
    expect(notes.map(({ at, sound }) => `${at}: ${sound.notes}`)).toEqual([
      '0: C4 -',
      '0.5: x',
      '1: E4',
      '1: G4',
      '1.5: x',
      '2: D4',
    ]);
  });

  it('shares one sound between equal notes only', () => {
    const { notes } = score(
      [{ instrument: flute, notes: 'C4 C4 C4 -' }],
      [{ instrument: drum, notes: 'C4' }],
      [{ instrument: flute, notes: 'C4' }],
    );
    expect(notes.map((note) => note.sound === notes[0]?.sound)).toEqual([true, true, false, false, true]);
  });

  it('refuses a miscounted bar, and a part that does not fill its pattern', () => {
    expect(() => score([{ instrument: flute, notes: 'C4 - | D4' }])).toThrow('"D4" has 1 steps, not 2');
    const uneven = ['C4 - -', 'D4 -'].map((notes) => ({ instrument: flute, notes }));
    expect(() => score(uneven)).toThrow('cannot fill');
  });
});
