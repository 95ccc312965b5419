// An experiment comes to the boil.
import {
  backing,
  CHARGE_BEAT,
  GLASS,
  melody,
  REED,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [A_MINOR, A_MINOR, F_MAJOR, G_MAJOR];
const CHORUS_CHORDS = [D_MINOR, A_MINOR, F_MAJOR, E_MINOR];

const VERSE_MELODY = `
  A5 . . E6 . . C6 . | B5 C6 A5 . E5 . . . | F5 . . C6 . . A5 . | G5 A5 B5 . D6 . . . |
  A5 . . E6 . . C6 . | D6 E6 C6 . A5 . . . | C6 . A5 . F5 . A5 C6 | B5 . G5 . D5 . . .`;

const CHORUS_MELODY = `
  D5 - F5 - A5 - - G5 | E5 - - - C5 - E5 - | F5 - A5 - C6 - - A5 | B5 - - - G5 - . . |
  D6 - - C6 A5 - F5 - | C6 - - B5 A5 - E5 - | F5 G5 A5 - C6 - A5 - | G5 - E5 - B4 - . .`;

const PUMPING = '1 . . 1 . . 3 . 1 . . 1 . 2 3 .';
const BUBBLES = '4 6 7 5 6 4 7 6 4 6 7 5 7 6 5 6';

const VERSE: Pattern = [
  backing(SYNTH_BASS, VERSE_CHORDS, PUMPING),
  backing(SEQUENCER, VERSE_CHORDS, BUBBLES),
  ...ROCK_BEAT,
];

const CHORUS: Pattern = [
  melody(REED, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, PUMPING),
  ...CHARGE_BEAT,
];

export const LABORATORIES_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 138,
  stepsPerBeat: 4,
  arrangement: [
    VERSE,
    [...VERSE, melody(GLASS, VERSE_MELODY)],
    CHORUS,
    [...VERSE, melody(XYLOPHONE, VERSE_MELODY)],
    CHORUS,
  ],
};
