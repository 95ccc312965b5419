// What any game's sounds and tunes must pass, judged from their samples.
import { expect } from 'vitest';
import { DRUM_STROKE, readLine } from './line.ts';
import type { Key, Sound, Tune } from './notation.ts';
import { hertzOf, pitchOf, SEMITONES_PER_OCTAVE } from './pitch.ts';
import { scoreOf } from './score.ts';
import { mixInto, renderSound, SAMPLE_RATE } from './synth.ts';

const SCALES: Record<Key['scale'], number[]> = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  'harmonic minor': [0, 2, 3, 5, 7, 8, 11],
};

const QUIETEST_PEAK = 0.03;
/** Leaves room for several effects at once, over the music. */
const LOUDEST_EFFECT = 0.7;
const LOUDEST_MIX = 0.9;
/** Any more at either end of a sound is heard as a click. */
const LOUDEST_EDGE = 0.01;
const SHORTEST_TUNE_SECONDS = 45;
const TUNING_SEMITONES = 0.3;

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index] ?? 0));
  return peak;
}

export function excerpt(samples: Float32Array, from: number, to: number): Float32Array {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

/** The amplitude of one frequency, through a Hann window. */
export function strengthAt(samples: Float32Array, hertz: number): number {
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, index) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
    const angle = (2 * Math.PI * hertz * index) / SAMPLE_RATE;
    real += windowed * Math.cos(angle);
    imaginary += windowed * Math.sin(angle);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest pitch within two semitones of the named note, in semitones above it. */
export function tuningError(samples: Float32Array, name: string): number {
  const errors = Array.from({ length: 21 }, (_, index) => (index - 10) / 5);
  const strengths = errors.map((error) => strengthAt(samples, hertzOf(pitchOf(name) + error)));
  return errors[strengths.indexOf(Math.max(...strengths))] ?? Number.NaN;
}

export function expectCleanSound(sound: Sound, samples = renderSound(sound)): void {
  expect(peakOf(samples), `the peak of "${sound.notes}"`).toBeGreaterThan(QUIETEST_PEAK);
  expect(peakOf(samples), `the peak of "${sound.notes}"`).toBeLessThan(LOUDEST_EFFECT);
  expect(Math.abs(samples[0] ?? 1), `the start of "${sound.notes}"`).toBeLessThan(LOUDEST_EDGE);
  expect(Math.abs(samples.at(-1) ?? 1), `the end of "${sound.notes}"`).toBeLessThan(LOUDEST_EDGE);
}

function pitchedNotesOf(sound: Sound): string[] {
  return readLine(sound.notes)
    .notes.map((note) => note.name)
    .filter((name) => name !== DRUM_STROKE);
}

export function expectInKey(sound: Sound, key: Key): void {
  for (const name of pitchedNotesOf(sound)) {
    const degree = (pitchOf(name) - pitchOf(`${key.tonic}0`)) % SEMITONES_PER_OCTAVE;
    expect(SCALES[key.scale], `${name} in ${key.tonic} ${key.scale}`).toContain(degree);
  }
}

export function expectGoodTune(tune: Tune): void {
  const { seconds, notes } = scoreOf(tune);
  expect(seconds).toBeGreaterThanOrEqual(SHORTEST_TUNE_SECONDS);

  const sounds = new Set(notes.map((note) => note.sound));
  const rendered = new Map([...sounds].map((sound) => [sound, renderSound(sound)]));
  for (const [sound, samples] of rendered) {
    expectCleanSound(sound, samples);
    expectInKey(sound, tune.key);
    for (const name of pitchedNotesOf(sound)) {
      const error = tuningError(excerpt(samples, 0.02, 0.12), name);
      expect(Math.abs(error), `the tuning of ${name}`).toBeLessThan(TUNING_SEMITONES);
    }
  }

  // What rings on past the end is heard over the start, because a tune loops.
  const mix = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const { at, sound } of notes) {
    const samples = rendered.get(sound) ?? renderSound(sound);
    const offset = Math.round(at * SAMPLE_RATE);
    mixInto(mix, samples.subarray(0, mix.length - offset), offset);
    mixInto(mix, samples.subarray(mix.length - offset), 0);
  }
  expect(peakOf(mix), 'the peak of the mix').toBeLessThan(LOUDEST_MIX);
  for (let second = 0; second + 1 <= seconds; second++) {
    expect(peakOf(excerpt(mix, second, second + 1)), `second ${second}`).toBeGreaterThan(QUIETEST_PEAK);
  }
}
