// The Eclipse: a slow hymn over two figures that turn against each other, as its rings do.
import {
  backing,
  CHARGE_BEAT,
  GLASS,
  HORN,
  melody,
  SEQUENCER,
  SYNTH_BASS,
  strings,
  WAR_DRUMS,
} from '../../../../draw/sound/band.ts';
import { A_MINOR, B_MINOR, C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BRASS, DRIVING_BEAT, LEAD, PLUCK } from './band.ts';

const SHADOW = [E_MINOR, E_MINOR, C_MAJOR, C_MAJOR, A_MINOR, A_MINOR, B_MINOR, B_MINOR];
const CORONA = [C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR, A_MINOR, C_MAJOR, D_MAJOR, B_MINOR];

const TOTALITY = `
  B4 - - - E5 - - - | G5 - - - F#5 - E5 - | G5 - - - - - C5 - | E5 - - - - - . . |
  C5 - - - E5 - - - | A5 - - - G5 - E5 - | F#5 - - - - - D5 - | B4 - - - - - . .`;
const FIRST_LIGHT = `
  E5 - G5 - C6 - - B5 | A5 - F#5 - D6 - - C6 | B5 - G5 - E6 - - - | D6 - B5 - G5 - . . |
  A5 - C6 - E6 - - D6 | E6 - C6 - G6 - - E6 | F#6 - - D6 - - A5 - | B5 - - - F#5 - . .`;

function rings(chords: readonly string[]): Pattern {
  return [
    backing(SEQUENCER, chords, '4 5 6 7 '.repeat(4)),
    backing(PLUCK, chords, '7 . . 6 . . 5 . . 4 . . 7 . 6 .'),
    backing(SYNTH_BASS, chords, '1 . 1 1 '.repeat(4)),
  ];
}

export const ECLIPSE_TUNE: Tune = {
  key: { tonic: 'E', scale: 'minor' },
  beatsPerMinute: 160,
  stepsPerBeat: 4,
  arrangement: [
    [...rings(SHADOW), melody(GLASS, TOTALITY), ...WAR_DRUMS],
    [...rings(SHADOW), melody(HORN, TOTALITY), strings(SHADOW), ...DRIVING_BEAT],
    [...rings(CORONA), melody(LEAD, FIRST_LIGHT), ...DRIVING_BEAT],
    [...rings(SHADOW), melody(BRASS, TOTALITY), ...CHARGE_BEAT],
    [...rings(CORONA), melody(BRASS, FIRST_LIGHT), strings(CORONA), ...CHARGE_BEAT],
  ],
};
