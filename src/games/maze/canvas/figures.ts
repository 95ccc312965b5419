// The figures that the help, the panels and the stored pictures name.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure, Picture } from '../../../cartridge/picture.ts';
import { cropCamera } from '../../../draw/canvas/camera.ts';
import { trimmed } from '../../../draw/canvas/pixel-grid.ts';
import { paintPixelsToFit } from '../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { fromRows, type Grid } from '../../../draw/letter-grid.ts';
import { remembered } from '../../../draw/remembered.ts';
import { isKindIn } from '../../../engine/kinds.ts';
import { GROUND_LETTERS, lookNamed, type Subject, subjectOf } from '../look.ts';
import { TILE } from '../rules/tuning.ts';
import { DOWN } from '../rules/ways.ts';
import { LOCKED_DOOR } from './actors/door.ts';
import { drawPerson } from './actors/person.ts';
import { drawStill, EXIT_FIGURE, WALL_FIGURE } from './school/index.ts';
import { centred } from './sprites/pictures.ts';
import { posesOf } from './sprites/poses.ts';
import { PROFESSOR_COSTUMES } from './sprites/professors.ts';
import { STUDENT } from './sprites/student.ts';
import { DROPPED_PENCIL, ITEM_PICTURES } from './sprites/things.ts';
import { pixelsIn, toPixels } from './stage.ts';

const FIXTURES = { pencil: centred(DROPPED_PENCIL), door: LOCKED_DOOR, exit: EXIT_FIGURE, wall: WALL_FIGURE };

/** In pixels. A taller figure would be drawn at a smaller scale than the rest, so the Dean's hat is cut down. */
const PORTRAIT_HEIGHT = 16;

const portraitOf = remembered((pose: Grid) => centred(fromRows(trimmed(pose).rows.slice(-PORTRAIT_HEIGHT))));

/** A person's pose, or a thing's sprite with its origin in its middle. */
function likenessOf(subject: Subject): Grid | Sprite {
  switch (subject.type) {
    case 'student':
      return posesOf(STUDENT)[DOWN].stand;
    case 'professor':
      return posesOf(PROFESSOR_COSTUMES[subject.kind])[DOWN].stand;
    case 'item':
      return centred(ITEM_PICTURES[subject.kind]);
    default:
      return FIXTURES[subject.type];
  }
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const subject = subjectOf(figure);
  if (!subject) return;
  const likeness = likenessOf(subject);
  paintPixelsToFit(surface, 'rows' in likeness ? portraitOf(likeness) : likeness);
}

export function drawPicture(surface: CanvasSurface, { width, height, scenery, figures }: Picture): void {
  const size = { width: pixelsIn(width), height: pixelsIn(height) };
  const camera = cropCamera(size, surface, { x: size.width / 2, y: size.height / 2 });
  const ground = figures.flatMap(([figure, x, y]) =>
    isKindIn(GROUND_LETTERS, figure)
      ? [{ x: Math.floor(x / TILE), y: Math.floor(y / TILE), letter: GROUND_LETTERS[figure] }]
      : [],
  );
  drawStill(surface, camera, lookNamed(scenery), ground);
  const stamper = new Stamper(surface, camera);
  for (const [figure, x, y] of figures) {
    const subject = subjectOf(figure);
    if (!subject || subject.type === 'wall') continue;
    const likeness = likenessOf(subject);
    if ('rows' in likeness) drawPerson(stamper, likeness, toPixels({ x, y }));
    else stamper.stamp(likeness, toPixels({ x, y }));
  }
}
