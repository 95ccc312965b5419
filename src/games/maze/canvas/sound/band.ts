// The school band.
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Instrument, Pattern } from '../../../../draw/sound/notation.ts';

export const XYLOPHONE: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.12, decay: 0.28, release: 0.08 },
    { wave: 'sine', volume: 0.035, semitones: 19, decay: 0.08 },
  ],
};

export const RECORDER: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.11, attack: 0.02, release: 0.06, vibrato: { hertz: 5, semitones: 0.18 } },
    { wave: 'sine', volume: 0.02, semitones: 12, attack: 0.03 },
  ],
  echo: { seconds: 0.21, level: 0.2 },
};

export const HARPSICHORD: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.07, lowPass: { from: 5200, to: 1400, seconds: 0.3 }, decay: 0.6, release: 0.08 },
    { wave: 'pulse', volume: 0.02, semitones: 12, lowPass: 4000, decay: 0.3 },
  ],
};

export const TUBA: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.13, decay: 0.5, sustain: 0.4 },
    { wave: 'square', volume: 0.035, lowPass: 700, decay: 0.25 },
  ],
};

export const MARCH: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . .' },
  { instrument: SNARE, notes: '. . . . x . . . . . x x x . . . | . . . . x . . x . . x . x x x x' },
  { instrument: HI_HAT, notes: '. . x .' },
];

export const TIPTOE: Pattern = [{ instrument: HI_HAT, notes: '. . . . x . . . . . . . x . . x' }];
