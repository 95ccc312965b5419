// Instruments and beats for any game's tunes.
import { accompany, type Chord, stretch } from './arrange.ts';
import { CYMBAL, HI_HAT, KICK, SNARE } from './drums.ts';
import type { Instrument, Line, Part, Pattern } from './notation.ts';

const WAVER = { hertz: 6, semitones: 0.16 };

/** Two saws, slightly apart. */
export const HORN: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.06, lowPass: { from: 1200, to: 3000, seconds: 0.12 }, vibrato: WAVER },
    { wave: 'saw', volume: 0.035, semitones: 0.09, lowPass: 2000, release: 0.07 },
  ],
  echo: { seconds: 0.2, level: 0.22 },
};

export const REED: Instrument = {
  layers: [
    { wave: 'square', volume: 0.065, lowPass: 1900, attack: 0.02, decay: 0.9, sustain: 0.6, vibrato: WAVER },
  ],
  echo: { seconds: 0.26, level: 0.28 },
};

export const GLASS: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.11, decay: 1.4, sustain: 0.2, release: 0.2 },
    { wave: 'sine', volume: 0.025, semitones: 19, decay: 0.3 },
  ],
  echo: { seconds: 0.34, level: 0.35 },
};

/** Each note brings its fifth, as a guitar's power chord does. */
export const GRINDER: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.085, lowPass: { from: 3000, to: 900, seconds: 0.2 }, decay: 0.4, sustain: 0.5 },
    { wave: 'pulse', volume: 0.035, semitones: 7, lowPass: 1600, decay: 0.4, sustain: 0.5 },
  ],
};

export const SEQUENCER: Instrument = {
  layers: [
    { wave: 'pulse', volume: 0.042, lowPass: { from: 3600, to: 900, seconds: 0.12 }, decay: 0.25 },
    { wave: 'sine', volume: 0.015, semitones: 12, decay: 0.2 },
  ],
};

export const SYNTH_BASS: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.085, lowPass: { from: 1500, to: 420, seconds: 0.14 }, decay: 0.3, sustain: 0.5 },
    { wave: 'triangle', volume: 0.08, decay: 0.8, sustain: 0.6 },
  ],
};

const STRINGS: Instrument = {
  layers: [{ wave: 'saw', volume: 0.034, lowPass: 1300, attack: 0.18, release: 0.3 }],
};

export const TOM: Instrument = {
  ownNote: 'D2',
  layers: [
    { wave: 'sine', volume: 0.17, slide: { from: 17, to: 5, seconds: 0.16 }, decay: 0.3, release: 0.1 },
  ],
};

/** Melodies are written in eighth notes, which are two steps each. */
export function melody(instrument: Instrument, eighths: Line): Part {
  return { instrument, notes: stretch(eighths, 2) };
}

export function backing(instrument: Instrument, chords: readonly Chord[], figure: string): Part {
  return { instrument, notes: accompany(chords, figure) };
}

export function strings(chords: readonly Chord[], stepsPerBar = 16): Part {
  return backing(STRINGS, chords, stretch('4+5+6', stepsPerBar));
}

/** One stroke, to open four bars. */
export const CRASH: Part = { instrument: CYMBAL, notes: `x${' .'.repeat(63)}` };

export const ROCK_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . . x . x . . . . .' },
  { instrument: SNARE, notes: '. . . . x . . .' },
  { instrument: HI_HAT, notes: 'x .' },
];

export const CHARGE_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . .' },
  { instrument: SNARE, notes: '. . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . x x' },
  { instrument: HI_HAT, notes: '. . x x' },
  CRASH,
];

export const WAR_DRUMS: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . .' },
  { instrument: TOM, notes: '. . . x . . x . . . . x x . x .' },
];
