// A boss: the riff grinds between E and the note just above it, and never comes to rest.

import {
  backing,
  CHARGE_BEAT,
  GRINDER,
  HORN,
  melody,
  ROCK_BEAT,
  SEQUENCER,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const RIFF_CHORDS = [E_MINOR, F_MAJOR, E_MINOR, D_MINOR];
const CHORUS_CHORDS = [A_MINOR, G_MAJOR, F_MAJOR, E_MINOR, D_MINOR, E_MINOR, F_MAJOR, F_MAJOR];
const POUNDING = '1 1 . 1 1 . 1 1 . 1 1 . 1 . 1 .';

const THREAT = `
  E5 - . E5 F5 E5 . B4 | C5 - - F5 - - . . | E5 - . E5 F5 G5 . B5 | A5 - - F5 - - D5 - |
  B5 - . B5 C6 B5 . E5 | F5 - - C6 - - . . | B5 G5 E5 B5 G5 E5 G5 B5 | A5 - F5 - D5 - F5 -`;

const DEFIANCE = `
  A5 - - E5 A5 - C6 - | B5 - - G5 D5 - - - | A5 - - F5 A5 - C6 - | B5 - - - E5 - - - |
  D5 F5 A5 - D6 - - - | E5 G5 B5 - E6 - - - | C6 - A5 - F5 - A5 - | F5 - - - - - . .`;

const RIFF: Pattern = [
  backing(GRINDER, RIFF_CHORDS, '3 - . 3 - . 3 - . 3 - . 3 . 3 .'),
  backing(SYNTH_BASS, RIFF_CHORDS, POUNDING),
];

const ALARUM = backing(SEQUENCER, RIFF_CHORDS, '7 6 7 5 7 6 7 4 7 6 7 5 7 6 7 4');

export const BOSS_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 168,
  stepsPerBeat: 4,
  arrangement: [
    [...RIFF, ...WAR_DRUMS],
    [...RIFF, melody(HORN, THREAT), ...CHARGE_BEAT],
    [
      melody(HORN, DEFIANCE),
      strings(CHORUS_CHORDS),
      backing(SYNTH_BASS, CHORUS_CHORDS, POUNDING),
      ...ROCK_BEAT,
    ],
    [...RIFF, ALARUM, ...WAR_DRUMS],
    [...RIFF, ALARUM, melody(HORN, THREAT), ...CHARGE_BEAT],
  ],
};
