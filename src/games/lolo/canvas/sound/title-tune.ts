// A waltz for a music box. A bar is six steps.
import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { FLUTE, MARIMBA, MUSIC_BOX, SHAKER, UPRIGHT_BASS } from './band.ts';

/** G, E minor, C, D; then G, B minor, C, D. */
const VERSE_CHORDS: Pattern = [
  {
    instrument: UPRIGHT_BASS,
    notes: `G2 - - - . . | E2 - - - . . | C3 - - - . . | D3 - - - . . |
            G2 - - - . . | B2 - - - . . | C3 - - - . . | D3 - - - D2 -`,
  },
  {
    instrument: MARIMBA,
    notes: `. . B3+D4 . B3+D4 . | . . B3+E4 . B3+E4 .   | . . C4+E4 . C4+E4 . | . . A3+F#4 . A3+F#4 . |
            . . B3+D4 . B3+D4 . | . . D4+F#4 . D4+F#4 . | . . C4+E4 . C4+E4 . | . . C4+F#4 . A3+F#4 .`,
  },
];

const VERSE_MELODY = `
  D5 - G5 - B5 -   | B5 - - A5 G5 - | E5 - G5 - C6 -  | A5 - - - . .   |
  D5 - G5 - B5 -   | D6 - - C6 B5 - | C6 - B5 - G5 -  | A5 - - - . .   |
  B5 - D6 B5 G5 -  | G5 - B5 G5 E5 - | E5 - G5 - C6 - | A5 - - - F#5 - |
  G5 - B5 - D6 -   | F#5 - - A5 B5 - | E5 - G5 - A5 - | F#5 - - - . .`;

/** C, G, A minor, E minor; then C, G, A minor, D. */
const BRIDGE: Pattern = [
  {
    instrument: FLUTE,
    notes: `E5 - - - G5 - | D5 - - - B4 - | C5 - E5 - A5 - | G5 - - - - .  |
            E5 - G5 - C6 - | B5 - - - G5 - | A5 - E5 - C5 - | D5 - - - - .`,
  },
  {
    instrument: MARIMBA,
    notes: `C4 E4 G4 C5 G4 E4 | B3 D4 G4 B4 G4 D4 | A3 C4 E4 A4 E4 C4 | B3 E4 G4 B4 G4 E4 |
            C4 E4 G4 C5 G4 E4 | B3 D4 G4 B4 G4 D4 | A3 C4 E4 A4 E4 C4 | A3 D4 F#4 A4 F#4 D4`,
  },
  {
    instrument: UPRIGHT_BASS,
    notes: `C3 - - - . . | G2 - - - . . | A2 - - - . . | E2 - - - . . |
            C3 - - - . . | G2 - - - . . | A2 - - - . . | D3 - - - D2 -`,
  },
];

const SWAY: Part = { instrument: SHAKER, notes: '. . x . x .' };

export const TITLE_TUNE: Tune = {
  key: { tonic: 'G', scale: 'major' },
  beatsPerMinute: 132,
  stepsPerBeat: 2,
  arrangement: [
    [...VERSE_CHORDS, { instrument: MUSIC_BOX, notes: VERSE_MELODY }],
    BRIDGE,
    [...VERSE_CHORDS, { instrument: FLUTE, notes: VERSE_MELODY }, SWAY],
    [...BRIDGE, SWAY],
  ],
};
