// The figures that the help, the panels and the stored pictures name.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure, Picture } from '../../../cartridge/picture.ts';
import { cropCamera } from '../../../draw/canvas/camera.ts';
import { overlaid } from '../../../draw/canvas/pixel-grid.ts';
import { shadowSprite } from '../../../draw/canvas/pixel-marks.ts';
import { paintPixelsToFit } from '../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { planetNamed, subjectOf } from '../look.ts';
import { hazardSprite } from './ground/hazard-figures.ts';
import { drawStillGround } from './ground/still.ts';
import { ALIEN_POSES } from './sprites/aliens.ts';
import { dressed } from './sprites/coats.ts';
import { COMPANION, PLAYER } from './sprites/crew.ts';
import { ICONS } from './sprites/icons.ts';
import { LABORATORY } from './sprites/laboratory.ts';
import { SHIP } from './sprites/ship.ts';
import { BLASTER_PICTURE } from './sprites/weapons.ts';

const FIXTURES = {
  player: overlaid(PLAYER.front.stand[0], BLASTER_PICTURE, 6, 7),
  companion: COMPANION.hover[0],
  laboratory: LABORATORY.rest[0],
  ship: SHIP.shut,
};

function portraitOf(figure: Figure): Sprite | undefined {
  const subject = subjectOf(figure);
  if (!subject) return undefined;
  switch (subject.type) {
    case 'hazard':
      return hazardSprite(subject.planet);
    case 'power-up':
      return dressed(ICONS[subject.kind]);
    case 'enemy':
    case 'boss':
      return dressed(ALIEN_POSES[subject.kind].walk[0]);
    default:
      return dressed(FIXTURES[subject.type]);
  }
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const portrait = portraitOf(figure);
  if (portrait) paintPixelsToFit(surface, portrait);
}

export function drawPicture(surface: CanvasSurface, { width, height, scenery, figures }: Picture): void {
  const camera = cropCamera({ width, height }, surface, { x: width / 2, y: height / 2 });
  drawStillGround(surface, camera, planetNamed(scenery));
  const stamper = new Stamper(surface, camera);
  for (const [figure, x, y] of figures) {
    const portrait = portraitOf(figure);
    if (!portrait) continue;
    const { bounds } = portrait;
    stamper.stamp(shadowSprite(bounds.width), { x, y: y + bounds.height / 2 });
    stamper.stamp(portrait, { x, y: y - bounds.y - bounds.height / 2 });
  }
}
