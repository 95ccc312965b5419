// The noises of a school day.
import type { Instrument } from '../../../../draw/sound/notation.ts';
import { glide, rush } from '../../../../draw/sound/voices.ts';

/** One stroke of an electric bell's clapper. Its overtones are those of a gong, not of a string. */
export const BELL: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.06, decay: 0.7, release: 0.25 },
    { wave: 'sine', volume: 0.03, semitones: 15.2, decay: 0.3, release: 0.15 },
    { wave: 'noise', volume: 0.03, highPass: 5000, decay: 0.02 },
  ],
};

/** A muted trombone: each note opens like a mouth. */
export const BABBLE: Instrument = {
  layers: [
    {
      wave: 'saw',
      volume: 0.16,
      attack: 0.02,
      lowPass: { from: 350, to: 1700, seconds: 0.14 },
      slide: { from: 1.5, to: -0.5, seconds: 0.2 },
    },
  ],
};

/** The pea makes it trill. */
export const WHISTLE: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.11, vibrato: { hertz: 36, semitones: 1.4 } },
    { wave: 'sine', volume: 0.05, semitones: 0.4 },
    { wave: 'noise', volume: 0.03, highPass: 3000 },
  ],
};

export const SHUSH: Instrument = {
  layers: [{ wave: 'noise', volume: 0.2, highPass: 2400, lowPass: 6500, attack: 0.08, release: 0.2 }],
};

export const FOOTFALL: Instrument = { layers: [rush(0.04, 1500, 400, 0.04), glide('sine', 0.035, -7, 0.04)] };
export const BUMP: Instrument = { layers: [glide('sine', 0.12, -9, 0.09), rush(0.06, 900, 250, 0.06)] };
export const SQUEAK: Instrument = { layers: [glide('sine', 0.04, 5, 0.06)] };
export const THROW: Instrument = { layers: [{ ...rush(0.18, 1200, 7000, 0.16), attack: 0.03 }] };

/** Wood on a hard floor. */
export const CLATTER: Instrument = {
  layers: [{ wave: 'triangle', volume: 0.12, decay: 0.05 }, rush(0.05, 5000, 2000, 0.02)],
};

export const BONK: Instrument = {
  layers: [
    { ...glide('triangle', 0.2, -7, 0.3), vibrato: { hertz: 16, semitones: 2 } },
    rush(0.16, 4000, 600, 0.05),
  ],
};

export const RATTLE: Instrument = { layers: [glide('square', 0.08, -2, 0.06), rush(0.14, 3400, 900, 0.05)] };
export const CRUNCH: Instrument = {
  layers: [rush(0.16, 6000, 1500, 0.07), { wave: 'triangle', volume: 0.13, decay: 0.3, release: 0.1 }],
};
export const BEEP: Instrument = { layers: [{ wave: 'square', volume: 0.08, lowPass: 5000, decay: 0.2 }] };
