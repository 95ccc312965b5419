import { describe, expect, it } from 'vitest';
import { excerpt, expectCleanSound, peakOf, strengthAt, tuningError } from './checks.fixture.ts';
import type { Layer } from './notation.ts';
import { hertzOf, pitchOf } from './pitch.ts';
import { renderSound, SAMPLE_RATE } from './synth.ts';

function soundOf(notes: string, layer: Partial<Layer> = {}) {
  const layers: Layer[] = [{ wave: 'sine', volume: 0.4, ...layer }];
  return { instrument: { layers }, notes, stepSeconds: 0.25 };
}

const play = (notes: string, layer?: Partial<Layer>) => renderSound(soundOf(notes, layer));

describe('the synth', () => {
  // The first term of each wave's Fourier series.
  it.each([
    ['sine', 1],
    ['triangle', 8 / Math.PI ** 2],
    ['square', 4 / Math.PI],
    ['pulse', Math.sqrt(8) / Math.PI],
    ['saw', 2 / Math.PI],
  ] as const)('plays a clean %s at 440 Hz', (wave, fundamental) => {
    const samples = play('A4', { wave });
    expectCleanSound(soundOf('A4', { wave }));
    expect(strengthAt(samples, 440)).toBeCloseTo(0.4 * fundamental, 2);
    expect(strengthAt(samples, 415)).toBeLessThan(0.01);
    expect(strengthAt(samples, 0)).toBeLessThan(0.01);
  });

  it('reads sharps and flats, and refuses what is no note', () => {
    expect(['C4', 'C#4', 'Db4', 'B3'].map(pitchOf)).toEqual([60, 61, 61, 59]);
    expect(() => play('H4')).toThrow('"H4" is not a note');
  });

  it('plays notes, rests, holds and chords in their steps', () => {
    const samples = play('C4 . E4+G4 -');
    expect(tuningError(excerpt(samples, 0, 0.25), 'C4')).toBe(0);
    expect(peakOf(excerpt(samples, 0.3, 0.5))).toBe(0);
    for (const name of ['E4', 'G4']) {
      expect(strengthAt(excerpt(samples, 0.75, 1), hertzOf(pitchOf(name)))).toBeCloseTo(0.4, 1);
    }
  });

  it('keeps the aliases of a high saw 50 dB under its note', () => {
    const samples = play('A7', { wave: 'saw' });
    const hertz = hertzOf(pitchOf('A7'));
    const alias = SAMPLE_RATE - 13 * hertz;
    expect(strengthAt(samples, alias) / strengthAt(samples, hertz)).toBeLessThan(0.003);
  });

  it('decays to the sustain level', () => {
    const samples = play('A4 - -', { decay: 0.1, sustain: 0.5 });
    expect(peakOf(excerpt(samples, 0, 0.01))).toBeGreaterThan(0.35);
    expect(peakOf(excerpt(samples, 0.5, 0.7))).toBeCloseTo(0.2, 2);
  });

  it('slides to where it is told', () => {
    const samples = play('A4 -', { slide: { from: 0, to: 12, seconds: 0.1 } });
    expect(tuningError(excerpt(samples, 0.3, 0.5), 'A5')).toBe(0);
  });

  it('wavers about the note with vibrato', () => {
    const samples = play('A5 - - - -', { vibrato: { hertz: 2, semitones: 1 } });
    expect(tuningError(excerpt(samples, 0.6, 0.65), 'A5')).toBe(1);
    expect(tuningError(excerpt(samples, 0.85, 0.9), 'A5')).toBe(-1);
  });

  it('filters out what lies beyond a cutoff', () => {
    expect(strengthAt(play('A6', { lowPass: 220 }), 1760)).toBeLessThan(0.01);
    expect(strengthAt(play('A3', { lowPass: 1760 }), 220)).toBeGreaterThan(0.38);
    expect(strengthAt(play('A3', { highPass: 1760 }), 220)).toBeLessThan(0.01);
  });

  it('repeats a sound more quietly in its echo', () => {
    const dry = soundOf('A4');
    const samples = renderSound({
      ...dry,
      instrument: { ...dry.instrument, echo: { seconds: 0.5, level: 0.5 } },
    });
    expect(peakOf(excerpt(samples, 0.5, 0.75))).toBeCloseTo(0.2, 2);
  });
});
