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

export const SAG = swoop(-7, 0.6, 0.1);

export const COIN: Instrument = {
  layers: [{ wave: 'square', volume: 0.08, lowPass: 6000, decay: 0.35, release: 0.12 }],
};

export const GLASS: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.1, decay: 0.4, release: 0.2 },
    { wave: 'sine', volume: 0.04, semitones: 19, decay: 0.2 },
  ],
  echo: { seconds: 0.09, level: 0.3 },
};

/** Steel that gives: a note, with a clang about it. */
export const DENT: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.16, decay: 0.2, release: 0.1 },
    { wave: 'sine', volume: 0.06, semitones: 17.6, decay: 0.2, release: 0.1 },
    CLICK,
  ],
};

export const STONE: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.2, slide: { from: 7, to: 0, seconds: 0.03 }, decay: 0.1 },
    { wave: 'noise', volume: 0.14, lowPass: 1400, decay: 0.07 },
  ],
};

export const BUBBLE: Instrument = {
  layers: [{ wave: 'sine', volume: 0.14, slide: { from: -9, to: 0, seconds: 0.06 }, decay: 0.18 }],
};

export const THUNDER: Instrument = {
  ownNote: 'A1',
  layers: [
    ...boom(1.1, 0.24).layers,
    { wave: 'noise', volume: 0.16, highPass: 2500, lowPass: 10_000, decay: 0.18 },
  ],
};
