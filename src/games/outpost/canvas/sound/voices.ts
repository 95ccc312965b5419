// The voices of aliens, of the crew's gear and of the power-ups.
import type { Instrument } from '../../../../draw/sound/notation.ts';
import { glide, rush } from '../../../../draw/sound/voices.ts';

export const PEW: Instrument = { layers: [glide('triangle', 0.07, -19, 0.07)] };
export const SWISH: Instrument = { layers: [{ ...rush(0.2, 900, 5200, 0.16), attack: 0.03 }] };
export const TUMBLE: Instrument = { layers: [{ ...rush(0.18, 2200, 350, 0.24), attack: 0.04 }] };
export const WALLOP: Instrument = { layers: [rush(0.22, 5000, 500, 0.12), glide('sine', 0.24, -14, 0.14)] };
export const OUCH: Instrument = { layers: [glide('saw', 0.24, -10, 0.2), rush(0.2, 3600, 400, 0.16)] };
export const GLOB: Instrument = { layers: [glide('sine', 0.09, 14, 0.1), rush(0.04, 700, 2400, 0.08)] };
export const WHISTLE: Instrument = { layers: [{ ...glide('sine', 0.06, -14, 1.2), attack: 0.15 }] };
export const RUMBLE: Instrument = { layers: [{ ...rush(0.4, 500, 160, 0.6), attack: 0.06 }] };
export const ENGINE: Instrument = { layers: [rush(0.34, 300, 2600, 2.4), glide('saw', 0.1, 24, 2)] };

export const SPLAT: Instrument = {
  layers: [
    rush(0.15, 2600, 250, 0.18),
    { ...glide('square', 0.08, -17, 0.16), vibrato: { hertz: 34, semitones: 3 } },
  ],
};

export const SNARL: Instrument = {
  layers: [{ ...glide('saw', 0.09, 5, 0.22), vibrato: { hertz: 38, semitones: 3 } }],
};

export const CRACKLE: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.1, lowPass: 5200, decay: 0.25, vibrato: { hertz: 55, semitones: 7 } },
    { wave: 'noise', volume: 0.08, highPass: 4000, decay: 0.2 },
  ],
};

/** The companion's speech. */
export const BLEEP: Instrument = {
  layers: [{ wave: 'sine', volume: 0.11, slide: { from: -4, to: 0, seconds: 0.04 }, decay: 0.25 }],
};

export const WARBLE: Instrument = {
  layers: [{ wave: 'triangle', volume: 0.16, release: 0.1, vibrato: { hertz: 11, semitones: 1.6 } }],
  echo: { seconds: 0.12, level: 0.35 },
};

export const POWER_CHORD: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.18, lowPass: { from: 4200, to: 900, seconds: 0.4 }, release: 0.15 },
    { wave: 'square', volume: 0.09, semitones: 7, lowPass: 2200, release: 0.15 },
  ],
};

/** A dome of glass closing. */
export const DOME: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.08, attack: 0.1, release: 0.5, slide: { from: -12, to: 0, seconds: 0.2 } },
    { wave: 'triangle', volume: 0.035, semitones: 12.15, attack: 0.2, release: 0.5 },
  ],
};

/** A crack of the fingers that echoes over the whole planet; then the ground drops, and dust blows away. */
export const SNAP: Instrument = {
  layers: [
    { wave: 'noise', volume: 0.55, highPass: 1600, lowPass: 6000, attack: 0.001, decay: 0.05 },
    { wave: 'sine', volume: 0.3, semitones: 60, attack: 0.001, decay: 0.04 },
    { ...glide('sine', 0.26, -7, 1.3), attack: 0.2, release: 0.4 },
    { ...rush(0.13, 9000, 1500, 1.8), highPass: 1200, attack: 0.45 },
  ],
  echo: { seconds: 0.28, level: 0.4 },
};
