import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BELL, DRIVING_BEAT, EASY_BEAT, LEAD, PAD, PLUCK, TICKING } from './band.ts';

/** A minor, F, C, G. */
const VERSE_BACKING: Pattern = [
  {
    instrument: BASS,
    notes: `A1 . A2 . A1 . A2 A1 . A1 A2 . A1 . G2 . | F2 . F3 . F2 . F3 F2 . F2 F3 . F2 . E2 . |
            C2 . C3 . C2 . C3 C2 . C2 C3 . C2 . E2 . | G2 . G3 . G2 . G3 G2 . G2 D2 . G2 . B1 .`,
  },
  {
    instrument: PLUCK,
    notes: `A3 . E4 A4 . E4 C5 . A3 . E4 A4 . E4 B4 . | A3 . F4 A4 . F4 C5 . A3 . F4 A4 . F4 C5 . |
            G3 . E4 G4 . E4 C5 . G3 . E4 G4 . E4 C5 . | G3 . D4 G4 . D4 B4 . G3 . D4 G4 . D4 B4 .`,
  },
];

const VERSE_MELODY = `
  A4 - . C5 E5 - . A5 - - G5 - E5 - . . | F5 - . E5 C5 - . A4 - - - - . . C5 D5 |
  E5 - . G5 E5 - . C5 - - D5 - E5 - . . | D5 - - - B4 - G4 - - - - - . . . .    |
  A4 - . C5 E5 - . A5 - - B5 - C6 - . . | A5 - . G5 F5 - . C5 - - - - . . F5 A5 |
  G5 - . E5 G5 - . C6 - - B5 - G5 - E5 - | D5 - - - G5 - - - B4 - - - . . . .`;

/** D minor, A minor, F, E minor. */
const CHORUS_BACKING: Pattern = [
  {
    instrument: PAD,
    notes: `A3+D4+F4 - - - - - - - - - - - - - - - | A3+C4+E4 - - - - - - - - - - - - - - - |
            A3+C4+F4 - - - - - - - - - - - - - - - | G3+B3+E4 - - - - - - - - - - - - - - -`,
  },
  {
    instrument: BASS,
    notes: `D2 . D2 D3 D2 . D2 D3 D2 . D2 D3 D2 . C2 . | A1 . A1 A2 A1 . A1 A2 A1 . A1 A2 A1 . E2 . |
            F2 . F2 F3 F2 . F2 F3 F2 . F2 F3 F2 . F2 . | E2 . E2 E3 E2 . E2 E3 E2 . G2 . E2 . B1 .`,
  },
];

const CHORUS: Pattern = [
  {
    instrument: LEAD,
    notes: `F5 - - - - - A5 - - - D6 - - - C6 - | C6 - - - B5 - A5 - E5 - - - - - . . |
            F5 - - - - - A5 - - - C6 - - - A5 - | B5 - - - - - G5 - E5 - - - . . . .  |
            F5 - - - - - A5 - - - D6 - - - E6 - | E6 - - - D6 - C6 - A5 - - - - - . . |
            C6 - - A5 - - F5 - A5 - - C6 - - A5 - | G5 - - - E5 - - - B4 - - - . . . .`,
  },
  ...CHORUS_BACKING,
  ...DRIVING_BEAT,
];

export const DAWN_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 124,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE_BACKING, ...TICKING],
    [...VERSE_BACKING, { instrument: LEAD, notes: VERSE_MELODY }, ...EASY_BEAT],
    CHORUS,
    [...CHORUS_BACKING, ...TICKING],
    [...VERSE_BACKING, { instrument: BELL, notes: VERSE_MELODY }, ...DRIVING_BEAT],
    CHORUS,
  ],
};
