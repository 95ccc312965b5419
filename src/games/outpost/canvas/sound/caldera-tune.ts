// Cinder: a stamping riff that leans on the half step above its root.
import {
  backing,
  CRASH,
  GRINDER,
  HORN,
  melody,
  ROCK_BEAT,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { MARIMBA } from './band.ts';

const VERSE_CHORDS = [E_MINOR, F_MAJOR, E_MINOR, D_MINOR];
const CHORUS_CHORDS = [A_MINOR, G_MAJOR, F_MAJOR, E_MINOR, A_MINOR, G_MAJOR, F_MAJOR, E_MINOR];
const STAMPING = '1 - . 1 - . 1 . 1 - . 1 - . 3 .';
const SPARKS = '7 . 6 7 . 6 4 . 7 . 6 7 . 5 6 .';

const VERSE_MELODY = `
  E5 - - F5 E5 - B4 - | C5 - - F5 - - A5 - | G5 - F5 E5 - - B4 - | D5 - F5 - D5 - . . |
  E5 - - G5 B5 - - - | C6 - B5 A5 - - F5 - | G5 - - E5 - - G5 - | F5 - E5 D5 - - . .`;

const CHORUS_MELODY = `
  A5 - - A5 - - C6 - | B5 - - G5 - - D5 - | A5 - - F5 - - A5 - | G5 F5 E5 - - - . . |
  E5 A5 C6 - - B5 C6 - | D6 - - B5 - - G5 - | C6 - A5 - F5 - A5 - | B5 - - - - - . .`;

const VERSE: Pattern = [backing(GRINDER, VERSE_CHORDS, STAMPING), ...WAR_DRUMS];

const CHORUS: Pattern = [
  melody(HORN, CHORUS_MELODY),
  strings(CHORUS_CHORDS),
  backing(SYNTH_BASS, CHORUS_CHORDS, STAMPING),
  ...ROCK_BEAT,
  CRASH,
];

export const CALDERA_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 138,
  stepsPerBeat: 4,
  arrangement: [
    VERSE,
    [...VERSE, melody(HORN, VERSE_MELODY)],
    CHORUS,
    [...VERSE, backing(MARIMBA, VERSE_CHORDS, SPARKS)],
    [...CHORUS, backing(MARIMBA, CHORUS_CHORDS, SPARKS)],
  ],
};
