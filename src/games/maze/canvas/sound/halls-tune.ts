// Late for class: a gallop that never quite gets its breath back.
import {
  backing,
  CHARGE_BEAT,
  HORN,
  melody,
  REED,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { XYLOPHONE } from './band.ts';

const VERSE_CHORDS = [G_MAJOR, E_MINOR, C_MAJOR, D_MAJOR];
const CHORUS_CHORDS = [C_MAJOR, D_MAJOR, B_MINOR, E_MINOR, C_MAJOR, G_MAJOR, A_MINOR, D_MAJOR];

const VERSE_MELODY = `
  D5 G5 . G5 B5 A5 G5 D5 | E5 G5 . G5 B5 - G5 . | E5 G5 C6 B5 A5 G5 E5 G5 | F#5 A5 D5 . D5 E5 F#5 . |
  D5 G5 . G5 B5 C6 D6 B5 | E6 - B5 G5 E5 - G5 . | C6 B5 A5 G5 E5 G5 A5 B5 | A5 - D6 - A5 - . .`;

const CHORUS_MELODY = `
  G5 - - E5 G5 - C6 - | A5 - - F#5 A5 - D6 - | D6 - B5 - F#5 - A5 - | G5 - F#5 G5 E5 - . . |
  G5 - - E5 G5 - C6 - | B5 - - G5 B5 - D6 - | E6 - C6 - A5 B5 C6 - | D6 . D6 . D6 C6 B5 A5`;

const GALLOP = '1 . 3 3 1 . 3 3 1 . 3 3 2 . 3 .';
const SCURRY = '4 . 5 6 7 . 6 5 4 . 5 6 7 . 6 .';

const VERSE: Pattern = [backing(SYNTH_BASS, VERSE_CHORDS, GALLOP), ...ROCK_BEAT];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  backing(SEQUENCER, CHORUS_CHORDS, SCURRY),
  backing(SYNTH_BASS, CHORUS_CHORDS, GALLOP),
  ...CHARGE_BEAT,
];

export const HALLS_TUNE: Tune = {
  key: { tonic: 'G', scale: 'major' },
  beatsPerMinute: 152,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, backing(SEQUENCER, VERSE_CHORDS, SCURRY)],
    [...VERSE, melody(REED, VERSE_MELODY)],
    CHORUS,
    [...VERSE, melody(XYLOPHONE, VERSE_MELODY), strings(VERSE_CHORDS)],
    CHORUS,
  ],
};
