import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BELL, DRIVING_BEAT, EASY_BEAT, LEAD, PAD, PLUCK, TICKING } from './band.ts';

/** D minor, C, B flat, C. */
const VERSE_BACKING: Pattern = [
  {
    instrument: BASS,
    notes: `D2 - . D2 - . D3 . D2 - . D2 - . A2 .      | C2 - . C2 - . C3 . C2 - . C2 - . G2 . |
            Bb1 - . Bb1 - . Bb2 . Bb1 - . Bb1 - . F2 . | C2 - . C2 - . C3 . C2 - . E2 - . G2 .`,
  },
  {
    instrument: PLUCK,
    notes: `D4 F4 A4 D5 . A4 F4 . D4 F4 A4 D5 . A4 F4 .     | C4 E4 G4 C5 . G4 E4 . C4 E4 G4 C5 . G4 E4 . |
            Bb3 D4 F4 Bb4 . F4 D4 . Bb3 D4 F4 Bb4 . F4 D4 . | C4 E4 G4 C5 . G4 E4 . C4 E4 G4 C5 . E5 C5 .`,
  },
];

const VERSE_MELODY = `
  D5 - - A5 - - F5 - . . G5 - A5 - . .  | G5 - - E5 - - C5 - - - - - . . . .  |
  D5 - - Bb5 - - F5 - . . G5 - F5 - D5 - | E5 - - - - - G5 - - - - - . . . .   |
  D5 - - A5 - - F5 - . . A5 - D6 - . .  | C6 - - G5 - - E5 - - - - - . . G5 - |
  Bb5 - - A5 - - F5 - D5 - - F5 - - G5 - | E5 - - - C5 - - - E5 - - - . . . .`;

/** G minor, B flat, F, A minor. */
const CHORUS: Pattern = [
  {
    instrument: LEAD,
    notes: `Bb5 - A5 - G5 - - - D5 - - - G5 - A5 - | Bb5 - - - - - D6 - - - C6 - Bb5 - . . |
            A5 - G5 - F5 - - - C5 - - - F5 - G5 -  | A5 - - - - - E5 - - - - - . . . .     |
            Bb5 - A5 - G5 - - - D6 - - - Bb5 - D6 - | F6 - - - - - D6 - - - Bb5 - D6 - . .  |
            C6 - - - A5 - - - F5 - A5 - C6 - A5 -  | E6 - - - C6 - - - A5 - - - . . . .`,
  },
  {
    instrument: PAD,
    notes: `G3+Bb3+D4 - - - - - - - - - - - - - - - | Bb3+D4+F4 - - - - - - - - - - - - - - - |
            A3+C4+F4 - - - - - - - - - - - - - - -  | A3+C4+E4 - - - - - - - - - - - - - - -`,
  },
  {
    instrument: BASS,
    notes: `G2 . G2 . G3 . G2 . G2 . G2 . G3 . F2 . | Bb1 . Bb1 . Bb2 . Bb1 . Bb1 . Bb1 . Bb2 . D2 . |
            F2 . F2 . F3 . F2 . F2 . F2 . F3 . C2 . | A1 . A1 . A2 . A1 . A1 . A2 . C2 . E2 .`,
  },
  ...DRIVING_BEAT,
];

export const NIGHT_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 132,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE_BACKING, ...TICKING],
    [...VERSE_BACKING, { instrument: BELL, notes: VERSE_MELODY }, ...EASY_BEAT],
    CHORUS,
    [...VERSE_BACKING, { instrument: LEAD, notes: VERSE_MELODY }, ...DRIVING_BEAT],
    CHORUS,
  ],
};
