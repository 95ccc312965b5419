// The commonest robot, which one hit destroys. It faces left.
import { type Puppet, piece, resized } from '../../../../draw/canvas/puppet.ts';
import { oval } from '../../../../draw/canvas/shapes.ts';
import { AMBER, BLUE, INK } from '../../../../draw/palette.ts';
import { type Brush, cel, span, swing } from './brush.ts';
import { ARMOUR, FIRE, GLASS, GOLD, LAMP, type Material, materialOf, RED, STEEL } from './materials.ts';
import { type Pose, sway } from './pose.ts';

/** Every livery keeps the round shell, the one eye and the red brow, by which a drone is known. */
interface Livery {
  readonly name: string;
  readonly shell: Material;
  /** Behind the shell. `kick` is how far loose parts have swung. */
  paintTrim(brush: Brush, kick: number): void;
}

const SCALE = 1.4;

const STANDARD: Livery = { name: 'standard', shell: RED, paintTrim: paintAerial };
const LIVERIES: readonly Livery[] = [
  STANDARD,
  { name: 'horned', shell: materialOf(BLUE), paintTrim: paintHorns },
  { name: 'crested', shell: ARMOUR, paintTrim: paintCrest },
];

export function dronePuppet(pose: Pose): Puppet {
  const { beat } = pose;
  const { name, shell, paintTrim } = LIVERIES[pose.livery % LIVERIES.length] ?? STANDARD;
  const body = cel(`drone ${name} ${beat}`, span(-28, -43, 54, 38), (brush) => {
    const kick = swing(beat) * 2;
    brush.flame({ x: 24, y: 4, scale: 0.45, turn: -1.5 }, FIRE, beat);
    brush.limb(`M-8 18l${kick - 6} 10h-8M8 18l${-kick} 11l-8 4`, STEEL, 3.5);
    brush.part('M10-14l22-10l-5 20l3 20l-20-2z', STEEL, 3);
    paintTrim(brush, kick);
    brush.part(oval(0, 0, 22), shell, 6);
    brush.part(oval(-7, 0, 13), GLASS, 2);
    brush.glow(-9, 1, 18, AMBER, 0.6);
    brush.fill(oval(-9, 1, 7.5), LAMP);
    brush.part('M-24-4L6-14L3-19Q-16-22-24-4z', RED, 2);
    brush.fill(oval(13, 4, 2), INK);
  });
  const pupil = cel('drone pupil', span(-4, -4, 4, 4), (brush) => brush.fill(oval(0, 0, 3.4), INK));
  const bob = sway(pose, 0.9) * 1.5;
  return resized([piece(body, 0, bob), piece(pupil, -12, bob + 2 + pose.gaze * 3)], SCALE);
}

function paintAerial(brush: Brush, kick: number): void {
  brush.limb(`M4-20q2-12 ${12 + kick}-15`, STEEL, 2);
  brush.part(oval(17 + kick, -35, 3.5), GOLD, 1);
}

function paintHorns(brush: Brush): void {
  brush.part('M-16-13Q-24-24-19-35Q-14-25-5-20z', GOLD, 2);
  brush.part('M3-20Q12-25 14-37Q22-24 15-13z', GOLD, 2);
}

function paintCrest(brush: Brush, kick: number): void {
  brush.part(`M-13-16L${kick - 10}-34L-2-26L${kick + 5}-37L9-25L${kick + 20}-31L16-12z`, RED, 2);
}
