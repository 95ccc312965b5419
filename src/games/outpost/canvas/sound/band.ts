// The instruments and beats that give each planet its own air.
import { TOM } from '../../../../draw/sound/band.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Instrument, Pattern } from '../../../../draw/sound/notation.ts';

/** The voice of space: it swoops up to each note, and wavers there. */
export const THEREMIN: Instrument = {
  layers: [
    {
      wave: 'triangle',
      volume: 0.11,
      attack: 0.03,
      release: 0.12,
      slide: { from: -1, to: 0, seconds: 0.04 },
      vibrato: { hertz: 5.5, semitones: 0.3 },
    },
  ],
  echo: { seconds: 0.3, level: 0.3 },
};

export const MARIMBA: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.1, decay: 0.35, release: 0.1 },
    { wave: 'sine', volume: 0.03, semitones: 24, decay: 0.08 },
  ],
};

export const ICICLE: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.05, semitones: 12, decay: 0.6, release: 0.2 },
    { wave: 'triangle', volume: 0.035, decay: 0.4, release: 0.2 },
  ],
  echo: { seconds: 0.23, level: 0.35 },
};

export const SQUELCH: Instrument = {
  layers: [
    { wave: 'square', volume: 0.07, lowPass: { from: 300, to: 1300, seconds: 0.15 }, decay: 0.4 },
    { wave: 'sine', volume: 0.11, decay: 0.6, sustain: 0.4 },
  ],
};

export const SWAMP_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . . . . x . . . x . . . . .' },
  { instrument: SNARE, notes: '. . . . x . . .' },
  { instrument: TOM, notes: '. . . . . . . . . . . . . . x x' },
  { instrument: HI_HAT, notes: 'x . x x . . x .' },
];

export const HALF_TIME: Pattern = [
  { instrument: KICK, notes: 'x . . . . . x . . . . . . . . .' },
  { instrument: SNARE, notes: '. . . . . . . . x . . . . . . .' },
  { instrument: HI_HAT, notes: '. . x .' },
];
