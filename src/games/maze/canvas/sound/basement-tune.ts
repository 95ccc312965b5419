// Lights out: pipes knock, and something drips.
import { backing, GLASS, melody, REED, strings, WAR_DRUMS } from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, E_MINOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { TIPTOE, TUBA, XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [E_MINOR, E_MINOR, C_MAJOR, B_MINOR];
const CHORUS_CHORDS = [A_MINOR, E_MINOR, C_MAJOR, B_MINOR];

const VERSE_MELODY = `
  B5 . . G5 . . E5 . | F#5 G5 F#5 . B4 . . . | C6 . . G5 . . E5 . | F#5 - - - . . . .`;

const CHORUS_MELODY = `
  E5 - - - A5 - C6 - | B5 - - - G5 - E5 - | G5 - F#5 - E5 - C5 - | B4 - - - - - . . |
  C5 - E5 - A5 - B5 C6 | B5 - - - E6 - B5 - | C6 - B5 - G5 - E5 - | F#5 - - - - - . .`;

const HEARTBEAT = '1 - . 1 . . . . 1 - . 1 . . 2 .';
const DRIPS = '. . . . . . 7 . . . . 6 . . . .';

const VERSE: Pattern = [backing(TUBA, VERSE_CHORDS, HEARTBEAT), melody(GLASS, VERSE_MELODY), ...TIPTOE];

const CHORUS: Pattern = [
  melody(REED, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(XYLOPHONE, CHORUS_CHORDS, DRIPS),
  backing(TUBA, CHORUS_CHORDS, HEARTBEAT),
  ...WAR_DRUMS,
];

export const BASEMENT_TUNE: Tune = {
  key: { tonic: 'E', scale: 'minor' },
  beatsPerMinute: 104,
  stepsPerBeat: 4,
  arrangement: [
    VERSE,
    [...VERSE, strings(VERSE_CHORDS), ...WAR_DRUMS],
    CHORUS,
    [...VERSE, backing(XYLOPHONE, VERSE_CHORDS, DRIPS)],
    CHORUS,
  ],
};
