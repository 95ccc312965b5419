// The instruments and beats that all of the game's tunes share. A bar is sixteen steps.
import { CYMBAL, HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Instrument, Pattern } from '../../../../draw/sound/notation.ts';

const SINGING = { hertz: 5.5, semitones: 0.18 };

export const LEAD: Instrument = {
  layers: [
    { wave: 'pulse', volume: 0.06, lowPass: 3200, decay: 0.5, sustain: 0.6, release: 0.08, vibrato: SINGING },
    { wave: 'triangle', volume: 0.05, semitones: 0.07, decay: 0.5, sustain: 0.7, release: 0.08 },
  ],
  echo: { seconds: 0.18, level: 0.25 },
};

export const BRASS: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.085, lowPass: { from: 900, to: 3600, seconds: 0.15 }, vibrato: SINGING },
    { wave: 'saw', volume: 0.04, semitones: -11.92, lowPass: 1800, release: 0.06 },
  ],
  echo: { seconds: 0.15, level: 0.22 },
};

export const BELL: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.13, decay: 1.6, release: 0.25 },
    { wave: 'triangle', volume: 0.035, semitones: 12, decay: 0.5, release: 0.2 },
    { wave: 'sine', volume: 0.02, semitones: 31, decay: 0.12 },
  ],
  echo: { seconds: 0.28, level: 0.28 },
};

export const PLUCK: Instrument = {
  layers: [{ wave: 'square', volume: 0.045, lowPass: { from: 4200, to: 700, seconds: 0.16 }, decay: 0.3 }],
};

export const PAD: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.022, lowPass: 1100, attack: 0.25, release: 0.35 },
    { wave: 'triangle', volume: 0.022, semitones: 0.1, attack: 0.25, release: 0.35 },
  ],
};

export const BASS: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.1, lowPass: { from: 1800, to: 380, seconds: 0.2 }, decay: 0.4, sustain: 0.6 },
    { wave: 'square', volume: 0.05, semitones: 0.03, lowPass: 260, decay: 0.6, sustain: 0.7 },
  ],
};

export const TICKING: Pattern = [{ instrument: HI_HAT, notes: '. . x .' }];

export const EASY_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . x x . . . . . . .' },
  { instrument: SNARE, notes: '. . . . x . . .' },
  { instrument: HI_HAT, notes: 'x .' },
];

export const DRIVING_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . .' },
  { instrument: HI_HAT, notes: '. . x . . . x x' },
  {
    instrument: SNARE,
    notes: `. . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . . |
            . . . . x . . . . . . . x . . . | . . . . x . . . . . x . x . x x`,
  },
  { instrument: CYMBAL, notes: `x${' .'.repeat(63)}` },
];
