// Rime: a skater's waltz, with icicles for a harp.
import { backing, GLASS, melody, REED, SYNTH_BASS, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { ICICLE } from './band.ts';

const STEPS_PER_BAR = 12;
const VERSE_CHORDS = [E_MINOR, C_MAJOR, G_MAJOR, D_MAJOR, E_MINOR, C_MAJOR, B_MINOR, B_MINOR];
const CHORUS_CHORDS = [C_MAJOR, D_MAJOR, G_MAJOR, E_MINOR, A_MINOR, C_MAJOR, B_MINOR, E_MINOR];

const VERSE_MELODY = `
  B5 - - - G5 E5 | G5 - - - E5 C5 | D5 - G5 - B5 - | A5 - - - - . |
  B5 - - - G5 B5 | E6 - - - D6 C6 | B5 - F#5 - D5 - | F#5 - - - - .`;

const CHORUS_MELODY = `
  E5 - G5 - C6 - | A5 - - F#5 A5 D6 | B5 - - A5 G5 D5 | E5 - - - - . |
  C5 - E5 - A5 - | G5 - - E5 G5 C6 | B5 - - A5 F#5 D5 | E5 - - - - .`;

const WALTZ_BEAT: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . . . . x .' },
  { instrument: SNARE, notes: '. . . . . . x . . . . .' },
  { instrument: HI_HAT, notes: 'x . x x' },
];

const VERSE: Pattern = [
  backing(ICICLE, VERSE_CHORDS, '4 . 6 . 7 . 5 . 7 . 6 .'),
  backing(SYNTH_BASS, VERSE_CHORDS, '1 - - - - . 2 - - . 3 .'),
];

const CHORUS: Pattern = [
  strings(CHORUS_CHORDS, STEPS_PER_BAR),
  backing(ICICLE, CHORUS_CHORDS, '4 5 6 7 6 . 4 5 6 7 6 .'),
  backing(SYNTH_BASS, CHORUS_CHORDS, '1 - . 1 3 . 1 - . 1 2 .'),
  ...WALTZ_BEAT,
];

export const GLACIER_TUNE: Tune = {
  key: { tonic: 'E', scale: 'minor' },
  beatsPerMinute: 132,
  stepsPerBeat: 4,
  arrangement: [
    [...VERSE, strings(VERSE_CHORDS, STEPS_PER_BAR)],
    [...VERSE, melody(GLASS, VERSE_MELODY), ...WALTZ_BEAT],
    [...CHORUS, melody(REED, CHORUS_MELODY)],
    [...VERSE, melody(REED, VERSE_MELODY), ...WALTZ_BEAT],
    [...CHORUS, melody(GLASS, CHORUS_MELODY)],
  ],
};
