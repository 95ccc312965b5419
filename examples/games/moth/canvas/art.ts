import { CHIME, play, THUD } from '../../../../src/draw/sound/stock.ts';
import { starterCanvas } from '../../../../src/starter/canvas/art.ts';
import { look } from '../look.ts';

const SOUNDS = { lamp: play(CHIME, 'E5 B5'), caught: play(THUD, 'A1') };

export const art = starterCanvas(look, { soundOf: ({ type }) => SOUNDS[type] });
