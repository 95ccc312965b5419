// A kit for any game's music.
import type { Instrument } from './notation.ts';

export const KICK: Instrument = {
  ownNote: 'A1',
  layers: [
    { wave: 'sine', volume: 0.26, slide: { from: 26, to: 0, seconds: 0.09 }, decay: 0.32, release: 0.1 },
    { wave: 'noise', volume: 0.06, lowPass: 2500, attack: 0.001, decay: 0.02 },
  ],
};

export const SNARE: Instrument = {
  ownNote: 'F3',
  layers: [
    { wave: 'noise', volume: 0.17, highPass: 1100, lowPass: 7000, decay: 0.22, release: 0.12 },
    { wave: 'triangle', volume: 0.11, slide: { from: 7, to: 0, seconds: 0.05 }, decay: 0.12 },
  ],
};

export const HI_HAT: Instrument = {
  ownNote: 'C8',
  layers: [{ wave: 'noise', volume: 0.05, highPass: 7500, attack: 0.001, decay: 0.07 }],
};

export const CYMBAL: Instrument = {
  ownNote: 'C8',
  layers: [{ wave: 'noise', volume: 0.06, highPass: 4500, lowPass: 12_000, decay: 1.8, release: 1.2 }],
};
