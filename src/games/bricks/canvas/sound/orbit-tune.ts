// Deep Orbit: a slow air over a figure that circles three against four.
import { backing, GLASS, melody, SEQUENCER, SYNTH_BASS, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { DRIVING_BEAT, EASY_BEAT, LEAD, TICKING } from './band.ts';

const NIGHT_SIDE = [A_MINOR, A_MINOR, F_MAJOR, F_MAJOR, C_MAJOR, C_MAJOR, E_MINOR, G_MAJOR];
const DAY_SIDE = [F_MAJOR, G_MAJOR, E_MINOR, A_MINOR, D_MINOR, F_MAJOR, G_MAJOR, E_MINOR];

const ADRIFT = `
  E5 - - - - - B5 - | C6 - B5 - E5 - - - | A5 - - - - - E5 - | G5 - F5 - C5 - - - |
  E5 - - - - - D6 - | E6 - D6 - G5 - - - | B5 - - - G5 - E5 - | D5 - - - - - . .`;
const PLANETRISE = `
  A5 - - C6 - - E6 - | D6 - - B5 - - G5 - | B5 - - G5 - - D6 - | C6 - - - A5 - . . |
  F5 - - A5 - - D6 - | E6 - - C6 - - A5 - | B5 - - D6 - - G6 - | E6 - - - B5 - . .`;

function circling(chords: readonly string[]): Pattern {
  return [
    backing(SEQUENCER, chords, '4 6 7 4 6 7 4 6 7 4 6 7 5 6 7 6'),
    backing(SYNTH_BASS, chords, '1 - - . . . 1 - - . . . 3 - 2 .'),
    strings(chords),
  ];
}

export const ORBIT_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 116,
  stepsPerBeat: 4,
  arrangement: [
    [...circling(NIGHT_SIDE), melody(GLASS, ADRIFT), ...TICKING],
    [...circling(DAY_SIDE), melody(GLASS, PLANETRISE), ...EASY_BEAT],
    [...circling(NIGHT_SIDE), melody(LEAD, ADRIFT), ...EASY_BEAT],
    [...circling(DAY_SIDE), melody(LEAD, PLANETRISE), ...DRIVING_BEAT],
  ],
};
