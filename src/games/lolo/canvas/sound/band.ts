// The instruments that all of the game's tunes share: soft and wooden, to think by.
import type { Instrument } from '../../../../draw/sound/notation.ts';

/** A struck bar rings two octaves above its note, but only for an instant. */
export const MARIMBA: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.1, decay: 0.7, release: 0.18 },
    { wave: 'sine', volume: 0.03, semitones: 24, decay: 0.09 },
  ],
};

export const MUSIC_BOX: Instrument = {
  layers: [
    { wave: 'sine', volume: 0.12, decay: 1.8, release: 0.3 },
    { wave: 'sine', volume: 0.03, semitones: 12, decay: 0.8, release: 0.3 },
    { wave: 'sine', volume: 0.012, semitones: 28, decay: 0.15 },
  ],
  echo: { seconds: 0.24, level: 0.22 },
};

export const FLUTE: Instrument = {
  layers: [
    {
      wave: 'triangle',
      volume: 0.085,
      lowPass: 2200,
      attack: 0.05,
      decay: 1.2,
      sustain: 0.6,
      release: 0.16,
      vibrato: { hertz: 5, semitones: 0.16 },
    },
  ],
  echo: { seconds: 0.22, level: 0.2 },
};

export const KEYS: Instrument = {
  layers: [
    {
      wave: 'triangle',
      volume: 0.042,
      lowPass: 1500,
      attack: 0.012,
      decay: 2.6,
      sustain: 0.25,
      release: 0.25,
    },
  ],
};

/** The octave above lets a phone's speaker hint at notes that it cannot play. */
export const UPRIGHT_BASS: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.14, attack: 0.008, decay: 1.6, sustain: 0.3, release: 0.1 },
    { wave: 'sine', volume: 0.04, semitones: 12, decay: 0.4 },
  ],
};

export const SHAKER: Instrument = {
  ownNote: 'C8',
  layers: [{ wave: 'noise', volume: 0.045, highPass: 6000, attack: 0.015, decay: 0.09 }],
};

export const WOOD_BLOCK: Instrument = {
  ownNote: 'E5',
  layers: [{ wave: 'sine', volume: 0.07, slide: { from: 5, to: 0, seconds: 0.015 }, decay: 0.07 }],
};
