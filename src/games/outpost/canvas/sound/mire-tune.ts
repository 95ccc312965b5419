// Violet Mire: something creeps along on tiptoe, over a bass that bubbles.
import { backing, melody, REED, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { MARIMBA, SQUELCH, SWAMP_BEAT, THEREMIN } from './band.ts';

const VERSE_CHORDS = [D_MINOR, D_MINOR, G_MINOR, A_MINOR];
const CHORUS_CHORDS = [B_FLAT, F_MAJOR, G_MINOR, D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, A_MINOR];
const BUBBLING = '1 - . 3 . . 1 . . 1 2 . 3 . 2 .';
const DRIPS = '. . 5 . 6 . . 7 . . 6 . 4 . 5 .';

const VERSE_MELODY = `
  D5 . F5 . A5 - G5 F5 | E5 F5 D5 . A4 - . . | D5 . G5 . Bb5 - A5 G5 | A5 - E5 - - - . . |
  D5 . F5 . A5 - C6 A5 | D6 - A5 . F5 - . . | G5 . Bb5 G5 D5 . F5 G5 | E5 - C5 - A4 - . .`;

const CHORUS_MELODY = `
  F5 - - - Bb5 - - A5 | A5 - - - F5 - C5 - | D5 - - - G5 - - F5 | F5 - E5 - D5 - - - |
  F5 - - - Bb5 - D6 - | C6 - - - A5 - F5 - | G5 - - A5 G5 - E5 - | E5 - - - - - . .`;

const VERSE: Pattern = [backing(SQUELCH, VERSE_CHORDS, BUBBLING), ...SWAMP_BEAT];

const CHORUS: Pattern = [
  melody(THEREMIN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(MARIMBA, CHORUS_CHORDS, DRIPS),
  backing(SQUELCH, CHORUS_CHORDS, BUBBLING),
  ...SWAMP_BEAT,
];

export const MIRE_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 116,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, backing(MARIMBA, VERSE_CHORDS, DRIPS)],
    [...VERSE, melody(REED, VERSE_MELODY)],
    CHORUS,
    [...VERSE, melody(MARIMBA, VERSE_MELODY), strings(VERSE_CHORDS)],
    CHORUS,
  ],
};
