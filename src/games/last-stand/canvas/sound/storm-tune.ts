// Storm: long notes held against a downpour of short ones, over a broken beat.

import {
  backing,
  CHARGE_BEAT,
  GLASS,
  HORN,
  melody,
  REED,
  SEQUENCER,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';

const VERSE_CHORDS = [D_MINOR, B_FLAT, G_MINOR, A_MINOR];
const CHORUS_CHORDS = [B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR, B_FLAT, C_MAJOR, C_MAJOR];
const DOWNPOUR = '7 6 5 7 6 5 7 6 5 4 7 6 5 4 5 6';

const VERSE_MELODY = `
  A5 - - - - - G5 F5 | D5 - - - - - . . | Bb5 - - - - - A5 G5 | E5 - - - - - . . |
  A5 - - - - - C6 D6 | F5 - - - - - G5 A5 | Bb5 - - G5 - - D5 - | E5 - - - - - . .`;

const CHORUS_MELODY = `
  D5 F5 Bb5 - - A5 Bb5 - | C6 - - G5 - - E5 - | D5 F5 A5 - - G5 A5 - | C6 - - A5 - - F5 - |
  G5 Bb5 D6 - - C6 Bb5 - | D6 - - Bb5 - - F5 - | G5 - - A5 - - Bb5 - | C6 - - - - - . .`;

const BROKEN_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . . . . x . . . . . | x . x . . . . . . . x . . . . .' },
  { instrument: SNARE, notes: '. . . . x . . . . . . . x . . . | . . . . x . . x . . . . x . . x' },
  { instrument: HI_HAT, notes: 'x . x x' },
];

const RAIN: Pattern = [
  backing(SEQUENCER, VERSE_CHORDS, DOWNPOUR),
  backing(SYNTH_BASS, VERSE_CHORDS, '1 - - - - - 1 - - - 1 - 3 - 2 -'),
];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 . 1 3 . 1 3 . 1 . 1 3 . 1 2 .'),
  ...CHARGE_BEAT,
];

export const STORM_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 162,
  stepsPerBeat: 4,
  arrangement: [
    [...RAIN, ...WAR_DRUMS],
    [...RAIN, melody(REED, VERSE_MELODY), ...BROKEN_BEAT],
    CHORUS,
    [...RAIN, melody(GLASS, VERSE_MELODY), strings(VERSE_CHORDS), ...WAR_DRUMS],
    [...CHORUS, backing(SEQUENCER, CHORUS_CHORDS, DOWNPOUR)],
  ],
};
