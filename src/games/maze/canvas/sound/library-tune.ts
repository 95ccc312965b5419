// Quiet, please: a harpsichord on tiptoe.
import { backing, melody, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { HARPSICHORD, RECORDER, TIPTOE, TUBA, XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [D_MINOR, G_MINOR, C_MAJOR, F_MAJOR, B_FLAT, G_MINOR, A_MINOR, D_MINOR];
const CHORUS_CHORDS = [B_FLAT, F_MAJOR, G_MINOR, A_MINOR];

const VERSE_MELODY = `
  A5 . F5 . D5 E5 F5 A5 | Bb5 . G5 . D5 . . . | G5 . E5 . C5 D5 E5 G5 | A5 . F5 . C5 . . . |
  F5 . D5 . Bb4 C5 D5 F5 | G5 F5 G5 A5 Bb5 . G5 . | A5 G5 F5 E5 C5 . E5 . | D5 . A4 . D5 . . .`;

const CHORUS_MELODY = `
  D6 - - - Bb5 - F5 - | A5 - - - C6 - A5 - | Bb5 - A5 G5 D5 - G5 - | E5 - - - - - . . |
  F5 - Bb5 - D6 - C6 Bb5 | C6 - - - A5 - F5 - | G5 - Bb5 - A5 - G5 - | A5 - - - E5 - . .`;

const CREEPING = '1 . . . 2 . . . 3 . . . 2 . . .';
const PAGES = '4 . 6 . 5 . 6 . 4 . 6 . 7 . 6 .';

const VERSE: Pattern = [backing(TUBA, VERSE_CHORDS, CREEPING), ...TIPTOE];

const CHORUS: Pattern = [
  melody(RECORDER, CHORUS_MELODY),
  backing(HARPSICHORD, CHORUS_CHORDS, PAGES),
  backing(TUBA, CHORUS_CHORDS, CREEPING),
  ...TIPTOE,
];

export const LIBRARY_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 126,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, melody(HARPSICHORD, VERSE_MELODY)],
    CHORUS,
    [...VERSE, melody(XYLOPHONE, VERSE_MELODY), strings(VERSE_CHORDS)],
    CHORUS,
  ],
};
