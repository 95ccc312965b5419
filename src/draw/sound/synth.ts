// Turns a sound into samples. It needs no audio device, so tests hear just what a player hears.
import { clamp, lerp } from '../../engine/geometry.ts';
import { Filter } from './filter.ts';
import { DRUM_STROKE, readLine } from './line.ts';
import type { Envelope, Instrument, Layer, Sound, Sweep } from './notation.ts';
import { hertzOf, type Pitch, pitchOf } from './pitch.ts';
import { OSCILLATORS } from './waves.ts';

export const SAMPLE_RATE = 48_000;

/** Pitch, cutoff and loudness are worked out once for this many samples, which saves most of the time. */
const BLOCK_SAMPLES = 32;
const DEFAULT_ATTACK_SECONDS = 0.003;
const DEFAULT_RELEASE_SECONDS = 0.03;
const VIBRATO_ONSET_SECONDS = 0.35;
/** The share of the way that is left when a sweep or a decay has "nearly arrived". */
const NEARLY = 0.02;
const ECHOES = 3;

interface Note {
  readonly pitch: Pitch;
  readonly start: number;
  readonly seconds: number;
}

export function renderSound({ instrument, notes: line, stepSeconds }: Sound): Float32Array {
  const notes = readLine(line).notes.map(({ name, step, steps }) => ({
    pitch: pitchOf(name === DRUM_STROKE ? (instrument.ownNote ?? name) : name),
    start: step * stepSeconds,
    seconds: steps * stepSeconds,
  }));
  const lastEnd = Math.max(0, ...notes.map((note) => note.start + note.seconds));
  const longestRelease = Math.max(0, ...instrument.layers.map(releaseOf));
  const samples = new Float32Array(Math.ceil((lastEnd + longestRelease) * SAMPLE_RATE) + BLOCK_SAMPLES);
  for (const note of notes) {
    for (const layer of instrument.layers) addLayer(samples, layer, note);
  }
  return instrument.echo ? withEchoes(samples, instrument.echo) : samples;
}

function addLayer(samples: Float32Array, layer: Layer, note: Note): void {
  const oscillator = OSCILLATORS[layer.wave]();
  const lowPass = new Filter('low');
  const highPass = new Filter('high');
  highPass.tune((layer.highPass ?? 0) / SAMPLE_RATE);
  const first = Math.floor(note.start * SAMPLE_RATE);
  const length = (note.seconds + releaseOf(layer)) * SAMPLE_RATE;
  let phase = 0;
  let volume = 0;
  for (let block = 0; block < length; block += BLOCK_SAMPLES) {
    const time = (block + BLOCK_SAMPLES) / SAMPLE_RATE;
    const stride = hertzOf(note.pitch + bendAt(layer, time)) / SAMPLE_RATE;
    const volumeStep = (layer.volume * levelAt(layer, time, note.seconds) - volume) / BLOCK_SAMPLES;
    if (layer.lowPass) lowPass.tune(valueAt(layer.lowPass, time) / SAMPLE_RATE);
    for (let index = first + block; index < first + block + BLOCK_SAMPLES; index++) {
      let sample = oscillator(phase, stride);
      if (layer.lowPass) sample = lowPass.pass(sample);
      if (layer.highPass) sample = highPass.pass(sample);
      volume += volumeStep;
      samples[index] = (samples[index] ?? 0) + sample * volume;
      phase += stride;
      if (phase >= 1) phase -= 1;
    }
  }
}

function releaseOf(envelope: Envelope): number {
  return envelope.release ?? DEFAULT_RELEASE_SECONDS;
}

function levelAt(envelope: Envelope, time: number, heldSeconds: number): number {
  const { attack = DEFAULT_ATTACK_SECONDS, decay, sustain = 0 } = envelope;
  const risen = Math.min(1, time / attack);
  const fallen = decay ? valueAt({ from: 1, to: sustain, seconds: decay }, Math.max(0, time - attack)) : 1;
  const unreleased = clamp(1 - (time - heldSeconds) / releaseOf(envelope), 0, 1);
  return risen * fallen * unreleased * unreleased;
}

/** In semitones above the note played. */
function bendAt({ semitones = 0, slide, vibrato }: Layer, time: number): number {
  const steady = semitones + valueAt(slide ?? 0, time);
  if (!vibrato) return steady;
  const depth = vibrato.semitones * Math.min(1, time / VIBRATO_ONSET_SECONDS);
  return steady + depth * Math.sin(2 * Math.PI * vibrato.hertz * time);
}

function valueAt(value: number | Sweep, time: number): number {
  return typeof value === 'number' ? value : lerp(value.to, value.from, NEARLY ** (time / value.seconds));
}

function withEchoes(dry: Float32Array, { seconds, level }: NonNullable<Instrument['echo']>): Float32Array {
  const gap = Math.round(seconds * SAMPLE_RATE);
  const wet = new Float32Array(dry.length + gap * ECHOES);
  for (let echo = 0; echo <= ECHOES; echo++) mixInto(wet, dry, echo * gap, level ** echo);
  return wet;
}

/** Adds `samples` to `mix`, from the sample `offset` on. */
export function mixInto(mix: Float32Array, samples: Float32Array, offset: number, volume = 1): void {
  for (let index = 0; index < samples.length; index++) {
    mix[offset + index] = (mix[offset + index] ?? 0) + (samples[index] ?? 0) * volume;
  }
}
