// What the sounds of a fight are played on. What is heard all the time is short, soft and dull. Warnings are
// bright and held, and have the top of the range to themselves.
import type { Instrument, Layer, Wave } from './notation.ts';
import { boom } from './stock.ts';

/** A note that falls, or with more than 0 semitones climbs, as it dies. */
export function glide(wave: Wave, volume: number, semitones: number, seconds: number): Layer {
  return { wave, volume, lowPass: 1800, slide: { from: 0, to: semitones, seconds }, decay: seconds * 1.3 };
}

/** Rushing air, from one cutoff to another. */
export function rush(volume: number, from: number, to: number, seconds: number): Layer {
  return { wave: 'noise', volume, lowPass: { from, to, seconds }, decay: seconds, release: seconds / 2 };
}

export const BLASTER: Instrument = {
  layers: [glide('triangle', 0.085, -17, 0.09), rush(0.03, 2400, 600, 0.04)],
};
export const BEAM: Instrument = { layers: [glide('saw', 0.05, -7, 0.16), glide('sine', 0.05, -19, 0.12)] };
export const ROCKET: Instrument = { layers: [rush(0.1, 500, 1800, 0.25), glide('sine', 0.07, -12, 0.1)] };

export const TAP: Instrument = { layers: [glide('square', 0.05, -9, 0.05), rush(0.06, 3000, 900, 0.04)] };

export const RICOCHET: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.05, decay: 0.12 },
    { wave: 'sine', volume: 0.03, semitones: 6.3, decay: 0.08 },
  ],
};

export const WHISPER: Instrument = {
  layers: [{ wave: 'sine', volume: 0.06, slide: { from: -7, to: 0, seconds: 0.05 }, decay: 0.14 }],
};

/** Something small bursting. Its note is its last squeal. */
export const POP: Instrument = {
  layers: [
    rush(0.2, 4200, 300, 0.26),
    glide('pulse', 0.07, -14, 0.16),
    { ...glide('sine', 0.15, -12, 0.14), semitones: -19 },
  ],
};

export const GUNFIRE: Instrument = { layers: [glide('square', 0.07, -12, 0.13)] };
export const LUNGE: Instrument = { layers: [rush(0.2, 600, 3600, 0.4), glide('saw', 0.08, 12, 0.3)] };

export const ALERT: Instrument = {
  layers: [{ wave: 'square', volume: 0.15, lowPass: 5000, decay: 0.3, sustain: 0.7 }],
};

/** An enemy's own small warning. Many may sound at once. */
export const CHIRP: Instrument = {
  layers: [{ wave: 'pulse', volume: 0.09, lowPass: 5000, slide: { from: -5, to: 0, seconds: 0.06 } }],
};

export const SIREN: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.17, lowPass: 3600, slide: { from: -7, to: 0, seconds: 0.3 }, release: 0.1 },
    { wave: 'square', volume: 0.08, semitones: -12, lowPass: 1600, release: 0.1 },
  ],
};

export const WIND_UP: Instrument = {
  layers: [
    {
      wave: 'saw',
      volume: 0.17,
      lowPass: 4200,
      attack: 0.08,
      slide: { from: -17, to: 0, seconds: 0.9 },
      vibrato: { hertz: 18, semitones: 0.8 },
    },
  ],
};

export const ROAR: Instrument = {
  layers: [
    { ...glide('saw', 0.22, -7, 1.2), vibrato: { hertz: 26, semitones: 2.5 }, release: 0.3 },
    rush(0.22, 2200, 400, 1.1),
  ],
};

export const RAY: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.14, lowPass: 2400, vibrato: { hertz: 40, semitones: 1.5 }, release: 0.15 },
    rush(0.16, 6000, 1200, 0.7),
  ],
};

export const GUSH: Instrument = { layers: [{ ...rush(0.42, 2600, 500, 1.3), attack: 0.06 }] };
export const THUNDER: Instrument = { layers: [rush(0.22, 11_000, 2000, 0.14), rush(0.36, 1400, 140, 1.2)] };

export const SHATTER: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.18, decay: 0.25, release: 0.12 },
    { wave: 'noise', volume: 0.14, highPass: 3200, decay: 0.2, release: 0.12 },
  ],
};

/** The hero is hit: a blast, with a wail falling through it. */
export const WAIL: Instrument = {
  layers: [rush(0.28, 5000, 200, 0.6), { ...glide('saw', 0.2, -24, 0.7), release: 0.15 }],
};

export const DRONE: Instrument = {
  layers: [{ wave: 'pulse', volume: 0.1, lowPass: 1500, decay: 0.4, sustain: 0.5 }],
};

export const SHOCK_WAVE = boom(1.8, 0.42);
export const THROES = boom(0.5, 0.24);
