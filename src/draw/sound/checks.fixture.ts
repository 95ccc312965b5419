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

/** Fades both ends (a Hann window), so that one frequency does not smear into its neighbours. */
function windowed(samples: Float32Array): Float32Array {
  return samples.map((sample, index) => sample * (1 - Math.cos((2 * Math.PI * index) / samples.length)));
}

/** The amplitude of one frequency, by Goertzel's recurrence. */
function amplitudeAt(samples: Float32Array, hertz: number): number {
  const coefficient = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
  let last = 0;
  let beforeLast = 0;
  for (let index = 0; index < samples.length; index++) {
    const next = (samples[index] ?? 0) + coefficient * last - beforeLast;
    beforeLast = last;
    last = next;
  }
  const power = last * last + beforeLast * beforeLast - coefficient * last * beforeLast;
  return (2 * Math.sqrt(Math.abs(power))) / samples.length;
}

export function strengthAt(samples: Float32Array, hertz: number): number {
  return amplitudeAt(windowed(samples), hertz);
}

/** The strongest pitch within two semitones of the named note, in semitones above it. */
export function tuningError(samples: Float32Array, name: string): number {
  const errors = Array.from({ length: 21 }, (_, index) => (index - 10) / 5);
  const faded = windowed(samples);
  const strengths = errors.map((error) => amplitudeAt(faded, hertzOf(pitchOf(name) + error)));
  return errors[strengths.indexOf(Math.max(...strengths))] ?? Number.NaN;
}

export function expectCleanSound(sound: Sound, samples = renderSound(sound)): void {
  const peak = peakOf(samples);
  expect(peak, `the peak of "${sound.notes}"`).toBeGreaterThan(QUIETEST_PEAK);
  expect(peak, `the peak of "${sound.notes}"`).toBeLessThan(LOUDEST_EFFECT);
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
