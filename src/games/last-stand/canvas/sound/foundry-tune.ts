// Foundry: a heavy riff, in time with the hammers.

import {
  backing,
  CRASH,
  GRINDER,
  HORN,
  melody,
  REED,
  ROCK_BEAT,
  SYNTH_BASS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, D_MAJOR, E_MINOR } from '../../../../draw/sound/chords.ts';
import { KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Instrument, Pattern, Tune } from '../../../../draw/sound/notation.ts';

const ANVIL: Instrument = {
  ownNote: 'E6',
  layers: [
    { wave: 'sine', volume: 0.04, decay: 0.3, release: 0.15 },
    { wave: 'sine', volume: 0.025, semitones: 8.6, decay: 0.2, release: 0.1 },
    { wave: 'noise', volume: 0.04, highPass: 3000, decay: 0.04 },
  ],
};

const STEAM: Instrument = {
  ownNote: 'C8',
  layers: [{ wave: 'noise', volume: 0.04, highPass: 4000, lowPass: 9000, attack: 0.18 }],
};

/** Two to the bar. */
const RIFF_CHORDS = [E_MINOR, E_MINOR, E_MINOR, E_MINOR, E_MINOR, E_MINOR, C_MAJOR, D_MAJOR];
const CHORUS_CHORDS = [C_MAJOR, D_MAJOR, E_MINOR, E_MINOR, C_MAJOR, A_MINOR, B_MINOR, B_MINOR];
const STOMP = '1 - . 1 . . 1 .';

const VERSE_MELODY = `
  . . B4 B4 E5 - B4 . | D5 - B4 A4 B4 - . . | . . B4 B4 E5 - G5 . | F#5 - - D5 - - . . |
  . . E5 E5 B5 - G5 . | A5 - G5 E5 G5 - . . | . . E5 G5 B5 - A5 G5 | E5 - - D5 - - . .`;

const CHORUS_MELODY = `
  G5 - - E5 - - G5 - | A5 - - F#5 - - D5 - | B5 - - - - - G5 A5 | B5 - E5 - - - . . |
  C6 - - B5 - - G5 - | A5 - - E5 - - C5 - | D5 - - F#5 - - B5 - | F#5 - - - - - . .`;

const HAMMERS: Pattern = [
  { instrument: ANVIL, notes: '. . x . . . . x . . x . . . . .' },
  { instrument: STEAM, notes: '. . . . . . . . . . . . . . x -' },
];

const RIFF: Pattern = [
  {
    instrument: GRINDER,
    notes: `E3 . E3 E3 . . G3 - E3 . . E3 A3 - G3 - | E3 . E3 E3 . . G3 - E3 . . E3 D3 - - . |
            E3 . E3 E3 . . G3 - E3 . . E3 B3 - A3 - | C3 - - C3 - - C3 . D3 - - D3 - - D3 .`,
  },
  backing(SYNTH_BASS, RIFF_CHORDS, STOMP),
  { instrument: KICK, notes: 'x . . x . . . . x . . x . . . .' },
  { instrument: SNARE, notes: '. . . . x . . .' },
  ...HAMMERS,
];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  backing(GRINDER, CHORUS_CHORDS, '3 - - - - - 3 - - - - - 3 . 3 .'),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 . 1 . 1 . 1 . 1 . 1 . 1 . 2 .'),
  ...ROCK_BEAT,
  CRASH,
];

export const FOUNDRY_TUNE: Tune = {
  key: { tonic: 'E', scale: 'minor' },
  beatsPerMinute: 118,
  stepsPerBeat: 4,
  arrangement: [RIFF, [...RIFF, melody(REED, VERSE_MELODY)], CHORUS, RIFF, [...CHORUS, ...HAMMERS]],
};
