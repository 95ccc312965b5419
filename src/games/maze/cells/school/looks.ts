// Floors are dark and all of a wall is lit, which is what tells them apart with few colours or none.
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
  readonly fittings: Steps<Fitting>;
  readonly furniture: Sized<Sprite>;
}

export const LOOKS: Readonly<Record<LookId, Look>> = {
  halls: {
    corridor: 0x161a30,
    room: 0x30201f,
    top: 0x70688e,
    face: 0x8e3f44,
    fittings: [LOCKERS, board('x+2=4', '7×8=56', 'a²+b²', 'ABC', 'E=mc²'), LOCKERS],
    furniture: sized('NLN NNN b.b', 'NNNNN NLLNN NNNNN n.b.n nbbbn'),
  },
  library: {
    corridor: 0x221420,
    room: 0x38141f,
    top: 0x94714e,
    face: 0x8c4a26,
    fittings: [BOOKS, notice('Shh!', 'A-K', 'L-Z', 'MAPS', 'POEMS'), BOOKS],
    furniture: sized('NNN RBG nnn', 'NNNNN RBYGV nnnnn GVRBY nnnnn'),
  },
  laboratories: {
    corridor: 0x0e2026,
    room: 0x12302e,
    top: 0x7f9ca4,
    face: 0x2f7c8e,
    fittings: [FLASKS, board('H2O', 'NaCl', 'pH=7', 'F=ma', 'CO2')],
    furniture: sized('G.P www E.E', '.w.w. GG.PP wwwww EEEEE E...E'),
  },
  gym: {
    corridor: 0x2a1c14,
    room: 0x3a2814,
    top: 0x4f74b4,
    face: 0x2c4890,
    fittings: [BARS, pennants(0xffc247), notice('GO TEAM', '21:19', 'RUN!')],
    furniture: sized('rrr NNN n.n', '.rrr. rrrrr NNNNN nnnnn N...N'),
  },
  basement: {
    corridor: 0x24221c,
    room: 0x2c261a,
    top: 0x7c8c80,
    face: 0x8c6c44,
    fittings: [PIPES, notice('DANGER', 'BOILER', 'B-13')],
    furniture: sized('NNN NnN NNN', 'NNNNN NnyyN NynyN NyynN NNNNN'),
  },
};
