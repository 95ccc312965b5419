// The shapes that Endless is woven from. None holds a wall, which would come down on a blameless player.

export interface Motif {
  /** The first wave that it can appear in. */
  readonly wave: number;
  /** Its left half. `O`, `o` and `+` stand for three paints and `=` for armour; other bricks are themselves. */
  readonly half: readonly string[];
}

function fromWave(wave: number, sheet: string): Motif[] {
  const lines = sheet
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));
  const [topLine = []] = lines;
  return topLine.map((_, place) => ({ wave, half: lines.map((halves) => halves[place] ?? '') }));
}

export const MOTIFS: readonly Motif[] = [
  ...fromWave(
    1,
    `...O...  O.....o  .OO.OO.  ......+  O.O.O.O
     ..OoO..  oO...o+  .OoOoO.  ....OOo  o.o.o.o
     .Oo*oO.  .oO.o+.  ..O+O..  ..OOoo*  +.+.+.+
     ..OoO..  ..o*+..  ...O...  OOoo...  .+.+.+.`,
  ),
  ...fromWave(
    1,
    `.OOO..o  OO..OO.  ..O...O
     .O*O.o+  ..oo..o  .OoO.Oo
     .OOO..o  ++..++.  Oo.oOo.`,
  ),
  ...fromWave(
    2,
    `..OOO..  O...OOO  .O...O.  ooo.ooo
     .Oo+oO.  *O.O***  ..OOO..  o+o.o*o
     .=...=.  O*O*OOO  .O+O+O.  o+o.o*o
     .=...=.  .O*O...  .=.=.=.  .=...=.`,
  ),
  ...fromWave(
    3,
    `O.O.O.O  ...+...  .xx..OO
     OOOOOOO  ..ooo..  xoox.O*
     o*ooo*o  .OO*OO.  xoox.O*
     =.===.=  =======  .xx..==`,
  ),
  ...fromWave(
    4,
    `.+...+.  OOO=OOO  +o+o+o+
     +o+.+o+  O*O=O+O  O*O.O*O
     .!...!.  ===.===  .v.v.v.`,
  ),
  ...fromWave(
    6,
    `=OOOOO=  yy.OO.z  =.=.=.=
     =o+*+o=  OOy**yO  O=O=O=O
     =OOOOO=  ooyOOyo  o*o!o*o
     .==.==.  yy.==.y  =v=.=v=`,
  ),
];

/** Between waves: little to break, and a gift in every brick. */
export const BREATHER: readonly string[] = ['.......', '..j..j.'];
