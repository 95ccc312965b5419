// The Foundry: a heavy riff over hammers.
import {
  backing,
  GRINDER,
  HORN,
  melody,
  ROCK_BEAT,
  SEQUENCER,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_FLAT, C_MAJOR, D_MINOR, F_MAJOR, G_MINOR } from '../../../../draw/sound/chords.ts';
import type { Instrument, Part, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BRASS, DRIVING_BEAT } from './band.ts';

const ANVIL: Instrument = {
  ownNote: 'D6',
  layers: [
    { wave: 'sine', volume: 0.05, decay: 0.3, release: 0.15 },
    { wave: 'sine', volume: 0.03, semitones: 10.3, decay: 0.16 },
    { wave: 'noise', volume: 0.03, highPass: 3000, lowPass: 9000, decay: 0.04 },
  ],
};

const SHIFT = [D_MINOR, D_MINOR, B_FLAT, C_MAJOR, D_MINOR, D_MINOR, G_MINOR, A_MINOR];
const POUR = [B_FLAT, F_MAJOR, G_MINOR, D_MINOR, B_FLAT, F_MAJOR, C_MAJOR, A_MINOR];

const HAMMERS: Part = { instrument: ANVIL, notes: '. . . . x . . . . . . . x . . x' };
const RIFF = backing(GRINDER, SHIFT, '1 . 1 1 . . 3 - 1 . 1 . 3 . 1 .');
const PISTONS = backing(BASS, POUR, '1 . 1 3 1 . 1 3 1 . 1 3 1 . 2 3');

const WORK_SONG = `
  D5 - - A4 D5 - F5 E5 | D5 - A4 - - - . . | D5 - - Bb4 D5 - F5 G5 | E5 - C5 - - - . . |
  D5 - - F5 A5 - G5 F5 | A5 - D5 - - - F5 - | G5 - - Bb5 A5 - G5 F5 | E5 - - - A4 - . .`;
const WHITE_HEAT = `
  Bb5 - - - F5 - Bb5 C6 | A5 - - - F5 - C5 - | G5 - - A5 Bb5 - D6 - | A5 - - - - - . . |
  Bb5 - - - D6 - C6 Bb5 | C6 - A5 - F5 - A5 - | G5 - E5 - G5 - C6 - | A5 - - - E5 - . .`;

export const FOUNDRY_TUNE: Tune = {
  key: { tonic: 'D', scale: 'minor' },
  beatsPerMinute: 124,
  stepsPerBeat: 4,
  arrangement: [
    [RIFF, HAMMERS, ...WAR_DRUMS],
    [RIFF, HAMMERS, melody(HORN, WORK_SONG), ...ROCK_BEAT],
    [PISTONS, backing(SEQUENCER, POUR, '4 6 7 6 '.repeat(4)), melody(BRASS, WHITE_HEAT), ...DRIVING_BEAT],
    [RIFF, HAMMERS, melody(BRASS, WORK_SONG), ...DRIVING_BEAT],
  ],
};
