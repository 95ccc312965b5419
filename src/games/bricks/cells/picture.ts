import type { Picture, Placed } from '../../../cartridge/picture.ts';
import { fillDots } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { shade } from '../../../draw/colour.ts';
import { MUTED } from '../../../draw/palette.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { brickKindOf, powerOf, sceneryNamed } from '../look.ts';
import { LAYOUT_TOP_ROW, UFO_SIZE, WALL_THICKNESS } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { drawBall } from './ball.ts';
import { drawPortrait, portraitOf } from './bosses/portraits.ts';
import { drawBrick, isDarkSquare } from './brick.ts';
import { drawCapsule } from './capsule.ts';
import { drawBomb } from './falling.ts';
import { drawPaddle } from './paddle.ts';
import { shrinkBoard } from './projection.ts';
import type { Scene } from './scene.ts';
import { Backdrop } from './scenery.ts';
import { drawUfo } from './ufo.ts';
import { drawWalls } from './walls.ts';

/** In a narrower thumbnail, the paddle and the ball would pass for bricks. */
const MIN_PLAY_COLUMNS = 20;

/** A picture is drawn again with every frame of its window. */
const backdrop = new Backdrop();

export function drawPicture(surface: CellSurface, { width, height, scenery, figures }: Picture): void {
  const lengths = figures.map(([figure, , , length = 0]) => (brickKindOf(figure) ? length : 0));
  const brickLength = Math.max(0, ...lengths) || DEFAULT_CONFIG.brick_length;
  const paddleY = figures.find(([figure]) => figure === 'paddle')?.[2] ?? height - 1;
  const board = { width, height, brickLength, paddleRow: Math.floor(paddleY) };
  const airRow = airRowOf(figures);
  const projection = shrinkBoard(board, surface, { airRow, rows: airRow - WALL_THICKNESS });
  const scene = { surface, projection, seconds: 0, reducedMotion: true };
  backdrop.draw(surface, sceneryNamed(scenery), projection.horizon);
  const hasRoomToPlay = surface.width >= MIN_PLAY_COLUMNS && projection.horizon + 1 < surface.height;
  const shown = figures.filter(([figure]) => hasRoomToPlay || (figure !== 'paddle' && figure !== 'ball'));
  for (const placed of shown) drawPlaced(scene, placed);
  drawWalls(scene);
}

function airRowOf(figures: Picture['figures']): number {
  const feet = figures.map(([figure, , y]) => {
    if (figure === 'ufo') return y + UFO_SIZE.height / 2;
    return brickKindOf(figure) ? y : 0;
  });
  return Math.ceil(Math.max(LAYOUT_TOP_ROW, ...feet));
}

function around({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function drawPlaced(scene: Scene, [figure, x, y, width]: Placed): void {
  const { surface, projection } = scene;
  const centre = { x, y };
  const kind = brickKindOf(figure);
  const power = powerOf(figure);
  const portrait = portraitOf(figure);
  if (kind) {
    const { brickLength } = projection.board;
    const box = around(centre, { width: width ?? brickLength, height: 1 });
    const look = { kind, strength: BRICKS[kind].strength, isDark: isDarkSquare(box, brickLength) };
    if (BRICKS[kind].hides) fillDots(surface, projection.dotsOf(box), shade(MUTED, look.isDark ? 0.6 : 0.45));
    else drawBrick(surface, projection.dotsOf(box), look);
  }
  if (power) drawCapsule(scene, centre, power);
  if (figure === 'ufo') drawUfo(scene, around(centre, UFO_SIZE), 'calm');
  if (portrait) drawPortrait(surface, portrait, projection.dotOf(centre));
  if (figure === 'bomb') drawBomb(scene, centre);
  if (figure === 'paddle')
    drawPaddle(scene, around(centre, { width: width ?? DEFAULT_CONFIG.medium_paddle_size, height: 1 }));
  if (figure === 'ball') drawBall(scene, centre);
}
