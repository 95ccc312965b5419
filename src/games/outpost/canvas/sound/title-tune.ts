// A signal from far away, and then the ship sets out.
import {
  backing,
  CRASH,
  HORN,
  melody,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { HALF_TIME, ICICLE, THEREMIN } from './band.ts';

const VERSE_CHORDS = [C_MAJOR, E_MINOR, F_MAJOR, C_MAJOR, A_MINOR, E_MINOR, F_MAJOR, G_MAJOR];
const CHORUS_CHORDS = [F_MAJOR, G_MAJOR, E_MINOR, A_MINOR, D_MINOR, F_MAJOR, G_MAJOR, C_MAJOR];

const THEME = `
  C5 - G5 - - - E5 G5 | B5 - - - G5 - - - | A5 - - G5 F5 - C5 - | E5 - - - - - . . |
  C5 - A5 - - - E5 A5 | B5 - - - G5 - E5 - | F5 - A5 - C6 - - B5 | G5 - - - - - . .`;

const ANSWER = `
  A5 - - - C6 - A5 - | B5 - - - D6 - B5 - | G5 - - A5 B5 - G5 - | E5 - - - - - C5 E5 |
  F5 - - - A5 - F5 - | C6 - - - A5 - F5 - | D5 - G5 - B5 - D6 - | C6 - - - - - . .`;

const VERSE: Pattern = [
  melody(THEREMIN, THEME),
  strings(VERSE_CHORDS),
  backing(ICICLE, VERSE_CHORDS, '7 . . 7 . . 6 . . . 5 . 6 . . .'),
];

export const TITLE_TUNE: Tune = {
  key: { tonic: 'C', scale: 'major' },
  beatsPerMinute: 108,
  stepsPerBeat: 4,
  arrangement: [
    VERSE,
    [...VERSE, backing(SYNTH_BASS, VERSE_CHORDS, '1 - - - - - 1 - - - 1 - 2 - - -'), ...HALF_TIME],
    [
      melody(HORN, ANSWER),
      strings(CHORUS_CHORDS),
      backing(SEQUENCER, CHORUS_CHORDS, '4 5 6 7 . 6 7 . 4 5 6 7 . 6 5 .'),
      backing(SYNTH_BASS, CHORUS_CHORDS, '1 - 1 . 1 - 1 . 1 - 1 . 3 - 2 -'),
      ...ROCK_BEAT,
      CRASH,
    ],
  ],
};
