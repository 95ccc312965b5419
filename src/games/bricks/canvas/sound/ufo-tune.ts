import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BRASS, DRIVING_BEAT, LEAD, PAD, PLUCK, TICKING } from './band.ts';

/** E minor twice, C, B minor. */
const RIFF: Part = {
  instrument: BASS,
  notes: `E2 E2 . E2 E3 . E2 E2 . E2 G2 . F#2 . D2 . | E2 E2 . E2 E3 . E2 E2 . E2 B2 . A2 . G2 . |
          C2 C2 . C2 C3 . C2 C2 . C2 G2 . F#2 . E2 . | B1 B1 . B1 B2 . B1 B1 . B1 D2 . F#2 . B2 .`,
};

const ALARM: Part = {
  instrument: PLUCK,
  notes: `E5 B4 G4 E5 B4 G4 F#5 B4 E5 B4 G4 E5 B4 G4 G5 B4 | E5 B4 G4 E5 B4 G4 F#5 B4 E5 B4 G4 E5 B4 G4 G5 B4 |
          E5 C5 G4 E5 C5 G4 F#5 C5 E5 C5 G4 E5 C5 G4 G5 C5 | D5 B4 F#4 D5 B4 F#4 F#5 B4 D5 B4 F#4 D5 B4 F#4 F#5 B4`,
};

const THREAT = `
  E5 - - - - - B4 - E5 - F#5 - G5 - - - | F#5 - - E5 - - B4 - - - - - . . . .   |
  E5 - - - - - C5 - E5 - G5 - F#5 - - - | F#5 - - D5 - - B4 - - - - - . . . .   |
  E5 - - - - - B4 - E5 - G5 - B5 - - -  | A5 - - G5 - - F#5 - E5 - - - . . G5 - |
  C6 - - B5 - - G5 - E5 - - G5 - - E5 - | F#5 - - - - - - - B5 - - - . . . .`;

/** A minor, C, D, B minor. */
const CHASE: Pattern = [
  {
    instrument: BRASS,
    notes: `A5 - . A5 - . C6 - B5 - A5 - E5 - . .   | G5 - . G5 - . C6 - B5 - G5 - E5 - . .  |
            F#5 - . F#5 - . A5 - D6 - - - C6 - A5 - | B5 - - - - - - - F#5 - - - . . . .     |
            A5 - . A5 - . C6 - E6 - C6 - A5 - . .   | G5 - . G5 - . C6 - E6 - D6 - C6 - . .  |
            D6 - - A5 - - F#5 - A5 - - D6 - - C6 -  | B5 - . B5 - . B5 - F#5 - D5 - B4 - . .`,
  },
  {
    instrument: PAD,
    notes: `A3+C4+E4 - - - - - - - - - - - - - - -  | G3+C4+E4 - - - - - - - - - - - - - - - |
            A3+D4+F#4 - - - - - - - - - - - - - - - | B3+D4+F#4 - - - - - - - - - - - - - - -`,
  },
  {
    instrument: BASS,
    notes: `A1 . A2 A2 A1 . A2 A2 A1 . A2 A2 A1 . B1 . | C2 . C3 C3 C2 . C3 C3 C2 . C3 C3 C2 . C3 . |
            D2 . D3 D3 D2 . D3 D3 D2 . D3 D3 D2 . C2 . | B1 . B2 B2 B1 . B2 B2 B1 . D2 . F#2 . B2 .`,
  },
  ...DRIVING_BEAT,
];

export const UFO_TUNE: Tune = {
  key: { tonic: 'E', scale: 'minor' },
  beatsPerMinute: 150,
  stepsPerBeat: 4,
  arrangement: [
    [RIFF, ...DRIVING_BEAT],
    [RIFF, { instrument: BRASS, notes: THREAT }, ...DRIVING_BEAT],
    CHASE,
    [RIFF, ALARM, ...TICKING],
    [RIFF, ALARM, { instrument: LEAD, notes: THREAT }, ...DRIVING_BEAT],
    CHASE,
  ],
};
