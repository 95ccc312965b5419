// Sunset Ruins: a gallop into battle.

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
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const VERSE_CHORDS = [A_MINOR, A_MINOR, F_MAJOR, G_MAJOR];
const CHORUS_CHORDS = [F_MAJOR, G_MAJOR, E_MINOR, A_MINOR, D_MINOR, G_MAJOR, C_MAJOR, E_MINOR];
const GALLOP = '1 . 1 1 1 . 1 1 1 . 1 1 3 . 2 .';

const VERSE_MELODY = `
  A4 - - E5 - - D5 E5 | C5 - B4 C5 A4 - . . | A4 - - F5 - - E5 F5 | G5 - D5 - B4 - . . |
  A4 - - E5 - - G5 A5 | C6 - B5 A5 E5 - . . | F5 - A5 - C6 - A5 - | B5 - - G5 - - . .`;

const CHORUS_MELODY = `
  A5 - - - - G5 F5 A5 | G5 - - D5 - - . D5 | G5 - - - - F5 E5 G5 | E5 - - C5 - - A4 - |
  D5 - F5 - A5 - - - | B5 - - A5 - - G5 - | C6 - - G5 - - E5 G5 | B5 - - - - - . .`;

const VERSE: Pattern = [backing(SYNTH_BASS, VERSE_CHORDS, GALLOP), ...ROCK_BEAT];
const RIPPLE = backing(SEQUENCER, VERSE_CHORDS, '7 . 6 4 . 6 7 . 6 4 . 6 7 . 6 5');

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 . 3 . 1 . 3 . 1 . 3 . 1 1 3 .'),
  ...CHARGE_BEAT,
];

export const RUINS_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 144,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, RIPPLE],
    [...VERSE, melody(HORN, VERSE_MELODY)],
    CHORUS,
    [...VERSE, RIPPLE, strings(VERSE_CHORDS), melody(GLASS, VERSE_MELODY)],
    [...CHORUS, backing(SEQUENCER, CHORUS_CHORDS, '4 5 6 7 4 5 6 7 4 5 6 7 6 5 6 7')],
  ],
};
