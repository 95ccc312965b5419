import type { Picture, Placed } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Point } from '../../../engine/geometry.ts';
import { stageIndexNamed, subjectOf } from '../look.ts';
import { Backdrop } from './backdrop.ts';
import { drawStillEnemy } from './enemies.ts';
import { drawStillHero } from './hero.ts';
import { drawShot } from './missiles.ts';
import { drawGem } from './pickups.ts';
import { groupPortrait, type Projection } from './projection.ts';
import type { Scene } from './scene.ts';
import { BOSS_POSES } from './sprites/bosses.ts';
import { ROBOT_POSES } from './sprites/robots.ts';

const ROBOT_ROOM_DOTS = 5;

/** A picture is drawn again with every frame of its window. */
const backdrop = new Backdrop();

export function drawPicture(surface: CellSurface, picture: Picture): void {
  const scene = { surface, projection: groupPortrait(picture, surface), seconds: 0, reducedMotion: true };
  backdrop.draw(surface, stageIndexNamed(picture.scenery), 0);
  for (const placed of thinned(picture.figures, scene.projection)) drawPlaced(scene, placed);
}

/** Sprites keep their size as the field shrinks, so a robot that would hide another is left out. */
function thinned(figures: Picture['figures'], projection: Projection): Placed[] {
  const taken: Point[] = [];
  return figures.filter(([figure, x, y]) => {
    if (subjectOf(figure)?.type !== 'robot') return true;
    const dot = projection.dotOf({ x, y });
    const isClear = taken.every((other) => Math.hypot(other.x - dot.x, other.y - dot.y) >= ROBOT_ROOM_DOTS);
    if (isClear) taken.push(dot);
    return isClear;
  });
}

function drawPlaced(scene: Scene, [figure, x, y]: Placed): void {
  const subject = subjectOf(figure);
  const place = { x, y };
  if (subject?.type === 'hero') drawStillHero(scene, place, subject.player);
  if (subject?.type === 'robot') drawStillEnemy(scene, ROBOT_POSES[subject.kind], place);
  if (subject?.type === 'boss') drawStillEnemy(scene, BOSS_POSES[subject.kind], place);
  if (subject?.type === 'pickup') drawGem(scene, subject.kind, place);
  if (subject?.type === 'shot') drawShot(scene, 'orb', place);
}
