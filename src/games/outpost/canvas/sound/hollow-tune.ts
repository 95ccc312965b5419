// The Hollow: the title's theme, lost in a minor key, over a pulse that never rests.
import {
  backing,
  CHARGE_BEAT,
  GLASS,
  melody,
  SEQUENCER,
  SYNTH_BASS,
  strings,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { HALF_TIME, ICICLE, THEREMIN } from './band.ts';

const VERSE_CHORDS = [A_MINOR, C_MAJOR, D_MINOR, A_MINOR, F_MAJOR, C_MAJOR, D_MINOR, E_MINOR];
const CHORUS_CHORDS = [F_MAJOR, E_MINOR, D_MINOR, A_MINOR, F_MAJOR, G_MAJOR, E_MINOR, E_MINOR];
const ORBITING = '4 6 7 4 6 7 4 6 7 5 6 7 5 6 7 6';

const THEME = `
  A4 - E5 - - - C5 E5 | G5 - - - E5 - - - | F5 - - E5 D5 - A4 - | C5 - - - - - . . |
  A4 - F5 - - - C5 F5 | G5 - - - E5 - C5 - | D5 - F5 - A5 - - G5 | E5 - - - - - . .`;

const CHORUS_MELODY = `
  C6 - - - - - B5 A5 | B5 - - - E5 - - - | A5 - - - - - G5 F5 | E5 - - - A4 - - - |
  C6 - - - A5 - C6 - | D6 - - - B5 - G5 - | E6 - - - - - D6 - | B5 - - - - - . .`;

const VERSE: Pattern = [
  backing(SEQUENCER, VERSE_CHORDS, ORBITING),
  backing(SYNTH_BASS, VERSE_CHORDS, '1 - - 1 - - 1 - - - - - - - . .'),
  ...HALF_TIME,
];

const CHORUS: Pattern = [
  melody(THEREMIN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, '. . 1 1 . . 1 1 . . 1 1 . . 3 1'),
  ...CHARGE_BEAT,
];

export const HOLLOW_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 126,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, melody(GLASS, THEME)],
    CHORUS,
    [...VERSE, melody(THEREMIN, THEME), strings(VERSE_CHORDS)],
    [...CHORUS, backing(ICICLE, CHORUS_CHORDS, ORBITING)],
  ],
};
