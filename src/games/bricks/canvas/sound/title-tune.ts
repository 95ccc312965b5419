import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BELL, EASY_BEAT, LEAD, PAD, PLUCK, TICKING } from './band.ts';

/** C, E minor, F, G. */
const VERSE_CHORDS: Pattern = [
  {
    instrument: PAD,
    notes: `G3+C4+E4 - - - - - - - - - - - - - - - | G3+B3+E4 - - - - - - - - - - - - - - - |
            A3+C4+F4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - -`,
  },
  {
    instrument: BASS,
    notes: `C2 - - . . . C2 . G2 - - . C3 - . . | E2 - - . . . E2 . B2 - - . E2 - . . |
            F2 - - . . . F2 . C3 - - . F2 - . . | G2 - - . . . G2 . D3 - - . B2 - G2 .`,
  },
];

const VERSE_RIPPLE: Part = {
  instrument: PLUCK,
  notes: `C4 . G4 . C5 . G4 . E5 . C5 . G4 . C5 . | E4 . G4 . B4 . G4 . E5 . B4 . G4 . B4 . |
          F4 . A4 . C5 . A4 . F5 . C5 . A4 . C5 . | D4 . G4 . B4 . G4 . D5 . B4 . G4 . B4 .`,
};

const VERSE_MELODY = `
  E5 - - G5 - - C6 - - - B5 - G5 - E5 - | G5 - - - - - E5 - B4 - - - . . . . |
  A4 - - C5 - - F5 - - - E5 - F5 - A5 - | G5 - - - - - D5 - - - - - . . . .  |
  E5 - - G5 - - C6 - - - D6 - E6 - C6 - | B5 - - - - - G5 - E5 - - - . . G5 - |
  A5 - - G5 - - F5 - - - E5 - D5 - C5 - | D5 - - - - - B4 - G4 - - - . . . .`;

/** A minor, F, C, G. */
const CHORUS: Pattern = [
  {
    instrument: LEAD,
    notes: `A5 - - - - - E5 - A5 - B5 - C6 - - - | C6 - - - A5 - - - F5 - - - . . A5 - |
            G5 - - - - - E5 - G5 - A5 - G5 - E5 - | D5 - - - - - - - . . B4 - D5 - G5 - |
            A5 - - - - - E5 - A5 - B5 - C6 - - - | D6 - - - C6 - - - A5 - - - . . C6 - |
            E6 - - - - - C6 - G5 - - - E5 - G5 - | D6 - - - - - B5 - G5 - - - . . . .`,
  },
  {
    instrument: PAD,
    notes: `A3+C4+E4 - - - - - - - - - - - - - - - | A3+C4+F4 - - - - - - - - - - - - - - - |
            G3+C4+E4 - - - - - - - - - - - - - - - | G3+B3+D4 - - - - - - - - - - - - - - -`,
  },
  {
    instrument: BASS,
    notes: `A2 - . A2 . . A2 . E2 - . E2 A2 - . . | F2 - . F2 . . F2 . C3 - . C3 F2 - . . |
            C2 - . C2 . . C2 . G2 - . G2 C3 - . . | G2 - . G2 . . G2 . D2 - . D2 G2 - B2 .`,
  },
  ...EASY_BEAT,
];

export const TITLE_TUNE: Tune = {
  key: { tonic: 'C', scale: 'major' },
  beatsPerMinute: 106,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE_CHORDS, VERSE_RIPPLE, ...TICKING],
    [...VERSE_CHORDS, { instrument: BELL, notes: VERSE_MELODY }, ...EASY_BEAT],
    CHORUS,
    [...VERSE_CHORDS, VERSE_RIPPLE, { instrument: LEAD, notes: VERSE_MELODY }, ...EASY_BEAT],
  ],
};
