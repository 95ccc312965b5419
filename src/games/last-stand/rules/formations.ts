import type { RobotKind } from './robot-kinds.ts';
import type { PathId } from './state.ts';

export const LETTERS: Readonly<Record<string, RobotKind>> = {
  d: 'drone',
  R: 'rotor',
  S: 'shark',
  B: 'bulwark',
  X: 'splitter',
  m: 'mine',
  C: 'carrier',
};

export interface Formation {
  /** As it is seen: the left column enters first. A row is a lane, and the field has seven. */
  readonly rows: readonly string[];
  readonly path: PathId;
}

function drawn(picture: string, path: PathId = 'straight'): Formation {
  return { rows: picture.trim().split(/\s+/), path };
}

export const FORMATIONS = {
  file: drawn('ddddd'),
  snake: drawn('dddddddd', 'wave'),
  swoop: drawn('dddddd', 'cross'),
  wedge: drawn(`
    ..d
    .d.
    d..
    .d.
    ..d`),
  slant: drawn(`
    d......
    .d.....
    ..d....
    ...d...
    ....d..
    .....d.
    ......d`),
  phalanx: drawn(`
    d.d.d
    d.d.d
    d.d.d
    d.d.d
    d.d.d`),
  helix: drawn(
    `
    dddddddd
    ........
    dddddddd`,
    'wave',
  ),
  pincer: drawn(
    `
    ddddd
    .....
    .....
    .....
    .....
    .....
    ddddd`,
    'converge',
  ),
  scissors: drawn(
    `
    d.d.d.d.
    ........
    ........
    ........
    ........
    ........
    .d.d.d.d`,
    'cross',
  ),

  rotor: drawn('R'),
  'rotor-pair': drawn(`
    R
    .
    .
    .
    R`),
  'screened-rotor': drawn(`
    .dd..
    dd..R
    .dd..`),
  squadron: drawn(`
    R......
    .......
    ....R..
    .......
    ......R
    .......
    ..R....`),

  shark: drawn('S'),
  'shark-pair': drawn(`
    S...
    ....
    ....
    ....
    ...S`),
  'shark-pack': drawn(`
    S........
    .........
    ......S..
    .........
    ........S
    .........
    ...S.....`),

  mine: drawn('m'),
  'mine-gate': drawn(`
    m
    .
    .
    .
    m`),
  minefield: drawn(`
    m.....
    ....m.
    ......
    ..m...
    ......
    .....m
    .m....`),

  bulwark: drawn('B'),
  convoy: drawn('Bdddd'),
  'shield-wall': drawn(`
    Bdd
    ...
    Bdd
    ...
    Bdd`),

  splitter: drawn('X'),
  'splitter-trio': drawn(`
    ..X
    ...
    X..
    ...
    ..X`),
  'splitter-snake': drawn('X.X.X', 'wave'),

  carrier: drawn('C'),
  'guarded-carrier': drawn(`
    B..
    ..C
    B..`),
} satisfies Record<string, Formation>;

export type FormationId = keyof typeof FORMATIONS;
