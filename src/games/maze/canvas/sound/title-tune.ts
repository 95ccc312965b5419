// Assembly: a recorder skips along over the tuba.
import { backing, melody, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { HARPSICHORD, MARCH, RECORDER, TIPTOE, TUBA, XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [C_MAJOR, A_MINOR, F_MAJOR, G_MAJOR];
const CHORUS_CHORDS = [F_MAJOR, C_MAJOR, D_MINOR, A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR, C_MAJOR];

const VERSE_MELODY = `
  G5 - E5 G5 C6 - G5 . | A5 - E5 A5 C6 - A5 . | F5 A5 C6 A5 G5 F5 E5 F5 | D5 - G5 - - - . . |
  G5 - E5 G5 C6 - D6 E6 | C6 - A5 - E5 - A5 . | A5 G5 F5 A5 C6 - A5 F5 | G5 - B5 - D6 - . .`;

const CHORUS_MELODY = `
  C6 - - A5 F5 - A5 - | G5 - - E5 C5 - E5 - | F5 - E5 D5 A5 - F5 - | E5 - - - - - . . |
  C6 - - A5 F5 A5 C6 D6 | E6 - C6 - G5 - E5 - | D5 E5 F5 G5 B5 - D6 - | C6 - - - - - . .`;

const OOM_PAH = '1 - . . 2 - . . 1 - . . 2 - 3 .';
const OFFBEATS = '. . 4+6 . . . 5+7 . . . 4+6 . . . 5+7 .';

const VERSE: Pattern = [backing(TUBA, VERSE_CHORDS, OOM_PAH), backing(HARPSICHORD, VERSE_CHORDS, OFFBEATS)];

const CHORUS: Pattern = [
  melody(RECORDER, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(TUBA, CHORUS_CHORDS, OOM_PAH),
  ...MARCH,
];

export const TITLE_TUNE: Tune = {
  key: { tonic: 'C', scale: 'major' },
  beatsPerMinute: 116,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, melody(RECORDER, VERSE_MELODY), ...TIPTOE],
    CHORUS,
    [...VERSE, melody(XYLOPHONE, VERSE_MELODY), ...MARCH],
    CHORUS,
  ],
};
