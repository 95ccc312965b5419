// Unhurried, with rests that leave room for the joins. A bar is eight steps.
import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { FLUTE, KEYS, MARIMBA, MUSIC_BOX, SHAKER, UPRIGHT_BASS, WOOD_BLOCK } from './band.ts';

/** F, D minor, B flat, C, with sevenths and sixths. */
const VERSE_CHORDS: Pattern = [
  {
    instrument: KEYS,
    notes: `A3+C4+E4 - - A3+C4+E4 - - - - | A3+C4+F4 - - A3+C4+F4 - - - - |
            A3+D4+F4 - - A3+D4+F4 - - - - | G3+C4+E4 - - G3+C4+E4 - - - -`,
  },
  {
    instrument: UPRIGHT_BASS,
    notes: 'F2 - - . C3 - - . | D2 - - . A2 - - . | Bb2 - - . F2 - - . | C3 - - . G2 - - E2',
  },
];

const RIPPLE: Part = {
  instrument: MARIMBA,
  notes: 'F4 . A4 C5 . A4 G4 . | D4 . F4 A4 . F4 E4 . | D4 . F4 Bb4 . A4 F4 . | E4 . G4 C5 . G4 E4 .',
};

const QUESTION = `
  A5 - - G5 A5 - C6 - | A5 - - - F5 - . . | D5 - F5 - A5 - G5 F5 | G5 - - - . . . . |
  A5 - - G5 A5 - C6 - | D6 - - - A5 - . . | Bb5 - A5 - F5 - D5 - | E5 - G5 - . . . .`;

const ANSWER = `
  . . C5 F5 A5 - G5 F5 | A5 - - - D5 - . . | . . D5 F5 Bb5 - A5 F5 | G5 - - - C5 - . . |
  . . C5 F5 A5 - C6 -  | D6 - C6 A5 F5 - . . | D5 - F5 - G5 - A5 - | G5 - - - . . . .`;

/** G minor, A minor, B flat, C. */
const BRIDGE: Pattern = [
  {
    instrument: FLUTE,
    notes: `D5 - - - Bb4 - D5 - | E5 - - - C5 - - . | F5 - - - D5 - F5 - | G5 - - - - - . . |
            Bb5 - - A5 G5 - D5 - | A5 - - G5 E5 - C5 - | D5 - F5 - A5 - - - | G5 - - - E5 - - .`,
  },
  {
    instrument: KEYS,
    notes: `Bb3+D4+F4 - - - - - - - | A3+C4+G4 - - - - - - - |
            A3+D4+F4 - - - - - - - | G3+C4+E4 - - - - - - -`,
  },
  {
    instrument: UPRIGHT_BASS,
    notes: 'G2 - - . D3 - - . | A2 - - . E2 - - . | Bb2 - - . F2 - - . | C3 - - . G2 - - E2',
  },
];

const STROLL: Pattern = [
  { instrument: SHAKER, notes: '. x' },
  { instrument: WOOD_BLOCK, notes: '. . x . . . x . | . . x . . x . .' },
];

export const PLAY_TUNE: Tune = {
  key: { tonic: 'F', scale: 'major' },
  beatsPerMinute: 88,
  stepsPerBeat: 2,
  arrangement: [
    [...VERSE_CHORDS, RIPPLE],
    [...VERSE_CHORDS, { instrument: MUSIC_BOX, notes: QUESTION }],
    [...VERSE_CHORDS, { instrument: MARIMBA, notes: ANSWER }, ...STROLL],
    BRIDGE,
    [...VERSE_CHORDS, RIPPLE, { instrument: FLUTE, notes: QUESTION }, ...STROLL],
    [...VERSE_CHORDS, { instrument: MUSIC_BOX, notes: ANSWER }],
  ],
};
