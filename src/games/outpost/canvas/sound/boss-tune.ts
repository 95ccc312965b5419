// A chase, with a scream over it.
import {
  backing,
  CHARGE_BEAT,
  GRINDER,
  HORN,
  melody,
  SEQUENCER,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { THEREMIN } from './band.ts';

const VERSE_CHORDS = [D_MINOR, D_MINOR, B_FLAT, A_MINOR];
const CHORUS_CHORDS = [G_MINOR, D_MINOR, B_FLAT, A_MINOR, G_MINOR, D_MINOR, B_FLAT, C_MAJOR];

const VERSE_MELODY = `
  D5 D5 . A5 . A5 Bb5 A5 | F5 - E5 - D5 - . . | D5 D5 . Bb5 . Bb5 C6 Bb5 | A5 - E5 - A4 - . . |
  D5 D5 . A5 . A5 Bb5 A5 | D6 - C6 - A5 - . . | Bb5 A5 G5 F5 G5 F5 E5 D5 | E5 - - - A5 - . .`;

const CHORUS_MELODY = `
  Bb5 - - - - - D6 - | A5 - - - - - F5 - | F5 - Bb5 - D6 - F6 - | E6 - - - - - . . |
  D6 - - - Bb5 - G5 - | A5 - - - D6 - F6 - | F6 - - E6 D6 - Bb5 - | C6 - - - E6 - - -`;

const RIFF = backing(GRINDER, VERSE_CHORDS, '1 1 . 1 3 . 1 1 . 1 2 . 1 . 3 2');

const CHORUS: Pattern = [
  melody(THEREMIN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SEQUENCER, CHORUS_CHORDS, '7 4 6 4 7 4 6 4 7 5 6 5 7 5 6 5'),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 . 1 1 3 . 1 1 1 . 1 1 3 . 2 .'),
  ...CHARGE_BEAT,
];

export const BOSS_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 164,
  stepsPerBeat: 4,
  arrangement: [
    [RIFF, ...WAR_DRUMS],
    [RIFF, melody(HORN, VERSE_MELODY), ...CHARGE_BEAT],
    CHORUS,
    [RIFF, melody(THEREMIN, VERSE_MELODY), ...WAR_DRUMS],
    CHORUS,
  ],
};
