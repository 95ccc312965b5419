// Harbour: a shanty by night. It rolls in threes, twelve steps to the bar.

import { backing, GLASS, REED, SEQUENCER, SYNTH_BASS, strings, TOM } from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const STEPS_PER_BAR = 12;
const VERSE_CHORDS = [D_MINOR, D_MINOR, C_MAJOR, C_MAJOR, D_MINOR, B_FLAT, A_MINOR, D_MINOR];
const CHORUS_CHORDS = [B_FLAT, F_MAJOR, G_MINOR, D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, A_MINOR];
const STROLL = '1 - . . . 1 2 - . 3 - 2';

const VERSE_MELODY = `
  D5 - D5 A4 - D5 F5 - E5 D5 - - | A5 - - F5 - G5 A5 - - . . . |
  G5 - G5 E5 - C5 G4 - C5 E5 - - | G5 - F5 E5 - D5 C5 - - . . A4 |
  D5 - D5 A4 - D5 F5 - G5 A5 - - | Bb5 - - A5 - G5 F5 - - D5 - - |
  E5 - F5 E5 - C5 A4 - - C5 - E5 | D5 - - - - - . . . . . .`;

const CHORUS_MELODY = `
  F5 - - - - - Bb5 - - - - A5 | A5 - - F5 - - C5 - - . . . |
  D5 - - G5 - - Bb5 - A5 G5 - - | A5 - - - - - . . . D5 - E5 |
  F5 - - - - - D6 - - - - C6 | C6 - - A5 - - F5 - - . . A5 |
  G5 - - E5 - G5 C6 - - G5 - - | A5 - - - - - E5 - - . . .`;

const SHUFFLE: Pattern = [
  { instrument: KICK, notes: 'x . . . . x x . . . . .' },
  { instrument: SNARE, notes: '. . . x . .' },
  { instrument: HI_HAT, notes: 'x . x' },
];

const VERSE: Pattern = [
  backing(SYNTH_BASS, VERSE_CHORDS, STROLL),
  backing(SEQUENCER, VERSE_CHORDS, '. . . 5+6 - . . . 4 5+6 - .'),
  ...SHUFFLE,
];

const CHORUS: Pattern = [
  { instrument: REED, notes: CHORUS_MELODY },
  strings(CHORUS_CHORDS, STEPS_PER_BAR),
  backing(SYNTH_BASS, CHORUS_CHORDS, STROLL),
  backing(SEQUENCER, CHORUS_CHORDS, '4 5 6 7 6 5 4 5 6 7 6 5'),
  ...SHUFFLE,
];

export const HARBOUR_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 122,
  stepsPerBeat: 3,
  arrangement: [
    [...VERSE, { instrument: REED, notes: VERSE_MELODY }],
    CHORUS,
    [...VERSE, { instrument: GLASS, notes: VERSE_MELODY }, strings(VERSE_CHORDS, STEPS_PER_BAR)],
    [...CHORUS, { instrument: TOM, notes: '. . . . . . . . . . . . | . . . . . . . . x x x x' }],
  ],
};
