// Orbit: weightless at first, and then the only tune to break into a major key.

import {
  backing,
  CHARGE_BEAT,
  GLASS,
  HORN,
  melody,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const VERSE_CHORDS = [C_MAJOR, D_MAJOR, C_MAJOR, D_MAJOR, E_MINOR, B_MINOR, C_MAJOR, D_MAJOR];
const CHORUS_CHORDS = [G_MAJOR, D_MAJOR, E_MINOR, C_MAJOR, G_MAJOR, B_MINOR, A_MINOR, D_MAJOR];
const BEACON = '4 . 7 . . 6 . 7 . . 5 . 7 . 6 .';

const VERSE_MELODY = `
  E5 - - B5 - - G5 - | F#5 - - - - - . . | E5 - - B5 - - D6 - | A5 - - - - - . . |
  G5 - - B5 - - E6 - | D6 - - B5 - - F#5 - | G5 - - E5 - - C6 - | A5 - - - - - . .`;

/** It opens with the leap of the title's theme. */
const CHORUS_MELODY = `
  G4 - - D5 D5 - - - | F#5 - E5 - D5 - A4 - | B4 - - G5 G5 - - - | G5 - F#5 - E5 - C5 - |
  D5 - - G5 B5 - - - | B5 - A5 - F#5 - D5 - | E5 - - A5 C6 - B5 - | A5 - - - - - . .`;

const VERSE: Pattern = [
  strings(VERSE_CHORDS),
  backing(SEQUENCER, VERSE_CHORDS, BEACON),
  backing(SYNTH_BASS, VERSE_CHORDS, '. . 1 - . . 1 - . . 1 - . . 3 -'),
];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 . 1 1 . 1 3 . 1 . 1 1 . 1 2 .'),
  ...CHARGE_BEAT,
];

export const ORBIT_TUNE: Tune = {
  key: { tonic: 'G', scale: 'major' },
  beatsPerMinute: 134,
  stepsPerBeat: 4,
  arrangement: [
    [
      ...VERSE,
      melody(GLASS, VERSE_MELODY),
      { instrument: KICK, notes: 'x . . . . . . .' },
      { instrument: HI_HAT, notes: '. . x .' },
    ],
    CHORUS,
    [...VERSE, melody(GLASS, VERSE_MELODY), ...ROCK_BEAT],
    [...CHORUS, backing(SEQUENCER, CHORUS_CHORDS, '4 5 6 7 5 6 7 6 4 5 6 7 5 6 7 6')],
  ],
};
