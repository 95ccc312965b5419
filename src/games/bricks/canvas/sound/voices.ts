// What the sound effects are played on.
import type { Instrument, Layer } from '../../../../draw/sound/notation.ts';
import { boom, THUD } from '../../../../draw/sound/stock.ts';

const CLICK: Layer = { wave: 'noise', volume: 0.08, highPass: 2000, lowPass: 8000, decay: 0.03 };

export const KNOCK: Instrument = { layers: [{ wave: 'triangle', volume: 0.16, decay: 0.1 }] };

export const BOUNCE: Instrument = {
  layers: [
    { wave: 'square', volume: 0.13, lowPass: 1800, slide: { from: -5, to: 0, seconds: 0.04 }, decay: 0.2 },
    { wave: 'sine', volume: 0.18, semitones: -12, decay: 0.16 },
  ],
};

export const CHIP: Instrument = {
  layers: [{ wave: 'pulse', volume: 0.11, lowPass: 3500, decay: 0.14 }, CLICK],
};

export const SHATTER: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.2, decay: 0.4, release: 0.15 },
    { wave: 'square', volume: 0.05, semitones: 12, lowPass: 5000, decay: 0.15 },
    {
      wave: 'noise',
      volume: 0.16,
      highPass: 900,
      lowPass: { from: 9000, to: 1500, seconds: 0.2 },
      decay: 0.2,
    },
  ],
};

/** Partials that belong to no one note, as struck metal's do. */
export const CLANG: Instrument = {
  ownNote: 'A5',
  layers: [
    { wave: 'sine', volume: 0.12, decay: 0.35, release: 0.2 },
    { wave: 'sine', volume: 0.08, semitones: 6.4, decay: 0.25, release: 0.2 },
    { wave: 'sine', volume: 0.06, semitones: 17.6, decay: 0.15 },
    CLICK,
  ],
};

export const BLIP: Instrument = { layers: [{ wave: 'sine', volume: 0.1, decay: 0.2 }] };

export const BUZZER: Instrument = {
  layers: [{ wave: 'square', volume: 0.11, lowPass: 2200, decay: 0.3, sustain: 0.6 }],
};

function swoop(semitones: number, seconds: number, volume: number): Instrument {
  const slide = { from: 0, to: semitones, seconds };
  return { layers: [{ wave: 'pulse', volume, lowPass: 3500, slide, decay: seconds * 1.5, release: 0.06 }] };
}

export const RISE = swoop(12, 0.2, 0.13);
export const ZAP = swoop(-24, 0.2, 0.1);
export const FALL = swoop(-19, 0.7, 0.11);

export const WARBLE: Instrument = {
  layers: [0, 7].map((semitones) => ({
    wave: 'triangle',
    volume: 0.11,
    semitones,
    slide: { from: -12, to: 0, seconds: 0.4 },
    vibrato: { hertz: 14, semitones: 2 },
    release: 0.2,
  })),
};

export const CATACLYSM = boom(2, 0.26);

export const HULL_HIT: Instrument = {
  ownNote: 'E2',
  layers: [
    ...THUD.layers,
    {
      wave: 'saw',
      volume: 0.14,
      lowPass: 2500,
      slide: { from: 31, to: 12, seconds: 0.3 },
      decay: 0.4,
      release: 0.2,
    },
  ],
};
