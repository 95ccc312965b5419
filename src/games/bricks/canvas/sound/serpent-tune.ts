// The Iron Serpent: a riff that coils back on itself, three steps at a time.
import {
  backing,
  CHARGE_BEAT,
  GRINDER,
  melody,
  REED,
  SEQUENCER,
  SYNTH_BASS,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, D_MINOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BRASS, DRIVING_BEAT } from './band.ts';

const COILS: Part = {
  instrument: GRINDER,
  notes: `D2 . D2 F2 . D2 G2 . D2 A2 . D2 Bb2 - A2 - | D2 . D2 F2 . D2 G2 . D2 F2 . D2 C2 - D2 - |
          D2 . D2 F2 . D2 G2 . D2 A2 . D2 C3 - Bb2 - | A2 . A2 Bb2 . A2 G2 . G2 A2 . G2 F2 - C2 -`,
};

const CHARMER = `
  A5 - Bb5 A5 G5 A5 - - | F5 G5 F5 E5 D5 - . . | A5 - Bb5 A5 D6 - C6 Bb5 | A5 - - - - - . . |
  D6 - E6 D6 C6 D6 - - | Bb5 C6 Bb5 A5 G5 - F5 G5 | A5 Bb5 A5 G5 F5 G5 F5 E5 | E5 - - - A4 - . .`;
const FANGS = `
  G5 . G5 Bb5 - D6 - - | D6 C6 Bb5 - F5 - . . | A5 . A5 D6 - F6 - - | E6 D6 C6 - A5 - . . |
  Bb5 . Bb5 D6 - G6 - - | F6 - D6 - Bb5 - D6 - | E6 - C6 - A5 - C6 - | A5 . A5 . E5 . A5 .`;
const REARING = [G_MINOR, B_FLAT, D_MINOR, A_MINOR, G_MINOR, B_FLAT, A_MINOR, A_MINOR];

const STRIKE: Pattern = [
  backing(SYNTH_BASS, REARING, '1 . 1 3 . 1 3 . 1 3 . 1 2 . 3 .'),
  backing(SEQUENCER, REARING, '4 5 6 7 6 5 4 5 6 7 6 5 4 5 6 7'),
  melody(BRASS, FANGS),
  ...CHARGE_BEAT,
];

export const SERPENT_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 140,
  stepsPerBeat: 4,
  arrangement: [
    [COILS, ...WAR_DRUMS],
    [COILS, melody(REED, CHARMER), ...WAR_DRUMS],
    STRIKE,
    [COILS, melody(BRASS, CHARMER), ...DRIVING_BEAT],
    STRIKE,
  ],
};
