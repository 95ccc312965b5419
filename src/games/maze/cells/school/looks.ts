// Floors are dark and all of a wall is lit, which is what tells them apart with few colours.
import type { Steps } from '../../../../draw/cells/animation.ts';
import type { Sprite } from '../../../../draw/cells/dots.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { LookId } from '../../rules/plans/plan.ts';
import { sized } from '../sprites/things.ts';
import type { Sized } from '../stage.ts';
import { BARS, BOOKS, board, type Fitting, FLASKS, LOCKERS, notice, PIPES, pennants } from './fittings.ts';

export interface Look {
  readonly corridor: Colour;
  readonly room: Colour;
  readonly top: Colour;
  readonly face: Colour;
  /** Two characters for the joints of a face that is a whole row high. */
  readonly joints: string;
  readonly fittings: Steps<Fitting>;
  /** As high as a wall, so that it keeps out of the ways beside it. */
  readonly furniture: Sized<Sprite>;
}

export const LOOKS: Readonly<Record<LookId, Look>> = {
  halls: {
    corridor: 0x161a30,
    room: 0x30201f,
    top: 0x70688e,
    face: 0x8e3f44,
    joints: '┴┬',
    fittings: [LOCKERS, board('x+2=4', '7×8=56', 'a²+b²', 'ABC', 'E=mc²'), LOCKERS],
    furniture: sized('NwN nbn', 'NNNNN NwwNN nnnnn nbbbn'),
  },
  library: {
    corridor: 0x221420,
    room: 0x38141f,
    top: 0x94714e,
    face: 0x8c4a26,
    joints: '│ ',
    fittings: [BOOKS, notice('Shh!', 'A-K', 'L-Z', 'MAPS', 'POEMS'), BOOKS],
    furniture: sized('rbg nnn', 'rbygv rbygv nnnnn nnnnn'),
  },
  laboratories: {
    corridor: 0x0e2026,
    room: 0x12302e,
    top: 0x7f9ca4,
    face: 0x2f7c8e,
    joints: '┼─',
    fittings: [FLASKS, board('H2O', 'NaCl', 'pH=7', 'F=ma', 'CO2')],
    furniture: sized('gwc EEE', '.g.c. gg.cc wwwww EEEEE'),
  },
  gym: {
    corridor: 0x2a1c14,
    room: 0x3a2814,
    top: 0x4f74b4,
    face: 0x2c4890,
    joints: '──',
    fittings: [BARS, pennants(0xffc247), notice('GO!', '21:19', 'RUN!', 'HOME', 'GUEST')],
    furniture: sized('rrr nyn', 'rrrrr NNNNN nnnnn N...N'),
  },
  basement: {
    corridor: 0x24221c,
    room: 0x2c261a,
    top: 0x7c8c80,
    face: 0x8c6c44,
    joints: '┴┬',
    fittings: [PIPES, notice('DANGER', 'BOILER', 'B-13', 'FUSES', 'COAL')],
    furniture: sized('NyN nnn', 'NNNNN NnynN NynyN nnnnn'),
  },
};
