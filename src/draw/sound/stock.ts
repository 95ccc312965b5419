// What any game's sound effects can be played on.
import type { Instrument, Line, Sound } from './notation.ts';

export function play(instrument: Instrument, notes: Line, stepSeconds = 0.07): Sound {
  return { instrument, notes, stepSeconds };
}

export const CHIME: Instrument = {
  layers: [
    { wave: 'triangle', volume: 0.13, decay: 0.5, release: 0.1 },
    { wave: 'pulse', volume: 0.05, lowPass: 4500, decay: 0.3, release: 0.1 },
  ],
  echo: { seconds: 0.11, level: 0.3 },
};

export const FANFARE: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.09, lowPass: 3200, decay: 0.6, sustain: 0.5, release: 0.2 },
    { wave: 'triangle', volume: 0.06, semitones: -12, release: 0.2, vibrato: { hertz: 6, semitones: 0.2 } },
  ],
  echo: { seconds: 0.14, level: 0.25 },
};

export function boom(seconds: number, volume: number): Instrument {
  const dying = { decay: seconds, release: seconds };
  return {
    ownNote: 'A1',
    layers: [
      { wave: 'noise', volume, lowPass: { from: 4500, to: 160, seconds }, ...dying },
      { wave: 'sine', volume: volume * 0.6, slide: { from: 19, to: -3, seconds: seconds / 2 }, ...dying },
    ],
  };
}

export const THUD = boom(0.3, 0.25);
export const BLAST = boom(0.8, 0.42);
