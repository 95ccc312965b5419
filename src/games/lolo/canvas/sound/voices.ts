// What the sound effects are played on.
import type { Instrument } from '../../../../draw/sound/notation.ts';

/** A bubble that bursts on its note. */
export const POP: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.2, slide: { from: -7, to: 0, seconds: 0.025 }, decay: 0.45, release: 0.16 },
    { wave: 'triangle', volume: 0.05, semitones: 12, decay: 0.12 },
  ],
  echo: { seconds: 0.12, level: 0.16 },
};

export const CLACK: Instrument = {
  ownNote: 'A3',
  layers: [
    { wave: 'triangle', volume: 0.12, slide: { from: 9, to: 0, seconds: 0.02 }, decay: 0.09 },
    { wave: 'noise', volume: 0.04, highPass: 900, lowPass: 3500, decay: 0.025 },
  ],
};

export const HUM: Instrument = {
  layers: [{ wave: 'square', volume: 0.11, lowPass: 900, decay: 0.35, sustain: 0.4, release: 0.06 }],
};

/** A crack, a falling sizzle, and the roll behind them. */
export const THUNDER: Instrument = {
  ownNote: 'A1',
  layers: [
    { wave: 'noise', volume: 0.24, highPass: 2500, attack: 0.004, decay: 0.22, release: 0.15 },
    {
      wave: 'saw',
      volume: 0.1,
      lowPass: 5000,
      slide: { from: 60, to: 12, seconds: 0.25 },
      decay: 0.3,
      release: 0.2,
    },
    {
      wave: 'noise',
      volume: 0.4,
      lowPass: { from: 1400, to: 120, seconds: 0.8 },
      attack: 0.05,
      decay: 1.3,
      release: 0.9,
    },
  ],
};
