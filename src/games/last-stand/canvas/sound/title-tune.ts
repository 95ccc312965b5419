// A slow march: one voice in the ruins, and then the whole band behind it.

import {
  backing,
  CRASH,
  GLASS,
  HORN,
  melody,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import { SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const VERSE_CHORDS = [A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR, A_MINOR, F_MAJOR, E_MINOR, A_MINOR];
const CHORUS_CHORDS = [F_MAJOR, G_MAJOR, C_MAJOR, A_MINOR, D_MINOR, F_MAJOR, G_MAJOR, G_MAJOR];

const THEME = `
  A4 - - E5 E5 - - - | F5 - E5 - C5 - A4 - | G4 - - E5 E5 - - - | D5 - C5 - B4 - G4 - |
  A4 - - E5 A5 - - - | A5 - G5 - F5 - C5 - | E5 - - D5 B4 - G4 - | A4 - - - - - . .`;

const ANSWER = `
  C5 - F5 - A5 - - G5 | G5 - - - D5 - - - | E5 - G5 - C6 - - B5 | A5 - - - E5 - - - |
  F5 - - E5 D5 - F5 - | A5 - - G5 F5 - A5 - | B5 - - - G5 - D5 - | B4 - - - - - . .`;

const VERSE: Pattern = [
  strings(VERSE_CHORDS),
  backing(SYNTH_BASS, VERSE_CHORDS, '1 - - - - - . 1 1 - - - 2 - - -'),
];

export const TITLE_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 104,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, melody(GLASS, THEME), ...WAR_DRUMS],
    [
      ...VERSE,
      melody(HORN, THEME),
      ...WAR_DRUMS,
      { instrument: SNARE, notes: '. . . . x . . . . . x x x . . .' },
    ],
    [
      melody(HORN, ANSWER),
      strings(CHORUS_CHORDS),
      backing(SEQUENCER, CHORUS_CHORDS, '4 . 5 . 6 . 7 . 6 . 5 . 6 . 7 .'),
      backing(SYNTH_BASS, CHORUS_CHORDS, '1 - . 1 1 - . 1 1 - . 1 2 - 3 -'),
      ...ROCK_BEAT,
      CRASH,
    ],
  ],
};
