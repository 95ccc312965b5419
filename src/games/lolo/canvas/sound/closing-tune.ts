// For the last moves: the same band in a minor key, over a ticking clock. A bar is eight steps.
import { KICK } from '../../../../draw/sound/drums.ts';
import type { Part, Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { FLUTE, MARIMBA, MUSIC_BOX, SHAKER, UPRIGHT_BASS, WOOD_BLOCK } from './band.ts';

/** A minor, F, D minor, and an E with no third, which never comes to rest. */
const PACING: Pattern = [
  {
    instrument: MARIMBA,
    notes: `A3 E4 A4 E4 C5 E4 B4 E4 | A3 F4 A4 F4 C5 F4 A4 F4 |
            A3 D4 F4 D4 A4 D4 F4 D4 | B3 E4 A4 E4 B4 E4 A4 E4`,
  },
  {
    instrument: UPRIGHT_BASS,
    notes: 'A2 . . A2 . . A2 . | F2 . . F2 . . F2 . | D2 . . D2 . . D2 . | E2 . . E2 . E2 . E2',
  },
  { instrument: WOOD_BLOCK, notes: 'x .' },
];

const WORRY = `
  E5 - - - A5 - B5 - | C6 - - - A5 - . . | F5 - - - A5 - D6 - | B5 - - - . . . . |
  E6 - - - C6 - B5 - | A5 - - - C6 - . . | D6 - C6 - A5 - F5 - | E5 - - - . . . .`;

const CLIMB: Part = {
  instrument: FLUTE,
  notes: `A4 - C5 - E5 - - . | A4 - C5 - F5 - - . | A4 - D5 - F5 - A5 - | B5 - - - A5 - - . |
          C5 - E5 - A5 - - . | C5 - F5 - A5 - - . | D5 - F5 - A5 - D6 - | B5 - - - - - - .`,
};

const HEARTBEAT: Pattern = [
  { instrument: KICK, notes: 'x x . . . . . .' },
  { instrument: SHAKER, notes: '. x' },
];

export const CLOSING_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 116,
  stepsPerBeat: 2,
  arrangement: [
    PACING,
    [...PACING, { instrument: MUSIC_BOX, notes: WORRY }],
    [...PACING, CLIMB, ...HEARTBEAT],
    [...PACING, { instrument: MUSIC_BOX, notes: WORRY }, ...HEARTBEAT],
  ],
};
