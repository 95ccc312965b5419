// A boss's attacks: the mark on the floor that warns of each, and the blow itself.
import { isBlinkOn, loopOf } from '../../../../draw/cells/animation.ts';
import {
  DOTS_PER_CELL,
  drawSprite,
  fillDots,
  frames,
  type Sprite,
  sprite,
} from '../../../../draw/cells/dots.ts';
import { AMBER, CORAL, ORANGE, PINK, TEXT } from '../../../../draw/palette.ts';
import { type Box, lerp } from '../../../../engine/geometry.ts';
import type { Attack, AttackKind } from '../../rules/bosses/state.ts';
import type { Scene } from '../scene.ts';

const PAINTS = { W: 0x7cc4e0, a: 0xffe14d, k: 0x5e3220, s: TEXT, r: 0xe0402a, o: ORANGE, y: 0xfff0a0 };
const DIVER = sprite('W.a.W .WkW. .aaa. ..r..');
const STING = sprite('rrr .s. .s.');
const SLAG = sprite('.rr. royr roor .rr.');
const FLAMES = frames(`
  .r..r  r..r.
  ro.ro  or.or
  oyooy  yooyo
  yyyyy  yyyyy`);
const FLICKERS_PER_SECOND = 4;
const BEAM = { rim: 0xe052d6, heart: 0xffe4fa, thread: PINK };
/** How far from its source a beam begins, in dots, which leaves the eye in sight. */
const BEAM_GAP_DOTS = 3;
const BEAM_MOUTH_DOTS = 3;

type Painter = (scene: Scene, attack: Attack) => void;

const PAINTERS: Readonly<Record<AttackKind, Painter>> = {
  drone: shot(DIVER),
  sting: shot(STING),
  slag: (scene, attack) => (attack.ticks > 0 ? shot(SLAG) : drawFlames)(scene, attack),
  beam: (scene, attack) => (attack.ticks > 0 ? drawThread : drawBeam)(scene, attack),
};

export function drawAttack(scene: Scene, attack: Attack): void {
  PAINTERS[attack.kind](scene, attack);
}

/** In dots: the marked stretch of the paddle's row. */
function stretchOf({ projection }: Scene, { target, width }: Attack): Box {
  return projection.dotsOf({ x: target - width / 2, y: projection.board.paddleRow, width, height: 1 });
}

/** Its arrows stand over the paddle's row, where a paddle in harm's way cannot hide them. */
export function drawAttackWarning(scene: Scene, attack: Attack): void {
  if (attack.ticks === 0) return;
  const { x, y, width } = stretchOf(scene, attack);
  const row = Math.round(y / DOTS_PER_CELL);
  const ink = isBlinkOn(scene) ? AMBER : CORAL;
  scene.surface.text(x, row - 1, '▼'.repeat(width), ink);
  scene.surface.text(x - 1, row, `›${'×'.repeat(width)}‹`, ink);
}

function shot(picture: Sprite): Painter {
  return ({ surface, projection }, attack) => {
    const { x, y } = projection.cellOf(attack);
    // It moves by whole cells: by dots it would cost twice the bytes.
    drawSprite(surface, picture, { x: x - (picture.width >> 1), y: (y - 1) * DOTS_PER_CELL }, PAINTS);
  };
}

function drawFlames(scene: Scene, attack: Attack): void {
  const { x, y, width, height } = stretchOf(scene, attack);
  const flames = loopOf(FLAMES, scene, FLICKERS_PER_SECOND);
  drawSprite(scene.surface, flames, { x, y: y - height, width, height: 2 * height }, PAINTS);
}

/** The beam's way, a box for each row of dots. It widens from its source to its mark. */
function slicesOf(scene: Scene, attack: Attack): Box[] {
  const source = scene.projection.dotOf(attack);
  const stretch = stretchOf(scene, attack);
  const length = stretch.y + stretch.height - source.y;
  const slices = Array.from({ length }, (_, down) => ({
    x: Math.round(lerp(source.x - (BEAM_MOUTH_DOTS >> 1), stretch.x, (down + 1) / length)),
    y: source.y + down,
    width: Math.round(lerp(BEAM_MOUTH_DOTS, stretch.width, (down + 1) / length)),
    height: 1,
  }));
  return slices.slice(BEAM_GAP_DOTS);
}

function drawThread(scene: Scene, attack: Attack): void {
  const warningTop = stretchOf(scene, attack).y - DOTS_PER_CELL;
  for (const { x, y, width } of slicesOf(scene, attack)) {
    if (y % DOTS_PER_CELL !== 0 || y >= warningTop) continue;
    scene.surface.put(x + (width >> 1), y / DOTS_PER_CELL, '•', BEAM.thread);
  }
}

function drawBeam(scene: Scene, attack: Attack): void {
  for (const slice of slicesOf(scene, attack)) {
    fillDots(scene.surface, slice, BEAM.rim);
    fillDots(scene.surface, { ...slice, x: slice.x + 1, width: slice.width - 2 }, BEAM.heart);
  }
}
