// Sports day: the marching band plays the team in.
import { backing, CHARGE_BEAT, CRASH, HORN, melody, strings } from '../../../../draw/sound/band.ts';
import { B_FLAT, C_MAJOR, D_MINOR, F_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { MARCH, RECORDER, TUBA, XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [F_MAJOR, F_MAJOR, B_FLAT, C_MAJOR];
const CHORUS_CHORDS = [B_FLAT, F_MAJOR, C_MAJOR, D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, F_MAJOR];

const VERSE_MELODY = `
  C5 . F5 . A5 - F5 A5 | C6 - A5 . C6 - . . | D6 . Bb5 . F5 - Bb5 D6 | C6 - G5 . E5 - . . |
  C5 . F5 . A5 - F5 A5 | C6 - A5 C6 D6 - C6 . | Bb5 . D6 . Bb5 A5 G5 F5 | G5 . G5 . C6 - . .`;

const CHORUS_MELODY = `
  D6 - - - D6 C6 Bb5 - | C6 - - - A5 - F5 - | G5 . G5 A5 Bb5 - G5 - | A5 - F5 - D5 - . . |
  D6 - - - D6 C6 Bb5 D6 | C6 - A5 - F5 - A5 - | G5 - C6 - E5 - G5 - | F5 . F5 . F5 - . .`;

const STRIDE = '1 - . . 2 - . . 1 - . . 2 . 3 .';
const CHEER = '7 . . . 7 . . . 6 . 6 . 7 . . .';

const VERSE: Pattern = [backing(TUBA, VERSE_CHORDS, STRIDE), ...MARCH];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  backing(XYLOPHONE, CHORUS_CHORDS, CHEER),
  strings(CHORUS_CHORDS),
  backing(TUBA, CHORUS_CHORDS, STRIDE),
  ...CHARGE_BEAT,
];

export const GYM_TUNE: Tune = {
  key: { tonic: 'F', scale: 'major' },
  beatsPerMinute: 144,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, melody(HORN, VERSE_MELODY), CRASH],
    CHORUS,
    [...VERSE, melody(RECORDER, VERSE_MELODY), strings(VERSE_CHORDS)],
    CHORUS,
  ],
};
