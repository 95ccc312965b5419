import { loopOf } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, type Paints } from '../../../draw/cells/dots.ts';
import { type Colour, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, MUTED, TEXT, WHITE } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { isOpen } from '../rules/enemy.ts';
import type { Boss, LastStandState, Robot } from '../rules/state.ts';
import { type Scene, stamp } from './scene.ts';
import { BOSS_POSES } from './sprites/bosses.ts';
import { PAINTS } from './sprites/paints.ts';
import { DRONE_BUILDS, type Poses, ROBOT_POSES } from './sprites/robots.ts';
import type { Stride } from './stride.ts';

const FRAMES_PER_SECOND = 5;
const GLOWS_PER_SECOND = 6;
/** A whole boss changes colour, so it does so slowly. */
const THROES_PER_SECOND = 3;
const ALARM = '!!!';

const CALM: Paints = { ...PAINTS, X: PAINTS.L };
/** Never the pink of its fire, which must show as it leaves the body. */
const GLOWING: Paints = { ...PAINTS, X: PAINTS.O };
const GLARING: Paints = { ...PAINTS, X: WHITE };
const STRUCK = repainted(CALM, (colour) => tint(colour, 0.7));
const THROES = repainted(GLOWING, (colour) => tint(colour, 0.35));

/** Eyes and seams stay dark, so that the figure keeps its face. */
function repainted(paints: Paints, change: (colour: Colour) => Colour): Paints {
  const changed = Object.entries(paints).map(([letter, colour]) => [letter, change(colour)] as const);
  return { ...Object.fromEntries(changed), k: PAINTS.k };
}

function paintsOf(scene: Scene, action: Robot['action'] | Boss['action']): Paints {
  if (action === 'warning') return loopOf([GLOWING, GLARING], scene, GLOWS_PER_SECOND);
  if (action === 'raging' || action === 'dying') return loopOf([GLOWING, THROES], scene, THROES_PER_SECOND);
  return action === 'attacking' ? GLOWING : CALM;
}

function drawPosed(scene: Scene, poses: Poses, enemy: Robot | Boss, place: Point, paints: Paints): Box {
  const frames = (isOpen(enemy) && poses.roused) || poses.calm;
  return stamp(scene, loopOf(frames, scene, FRAMES_PER_SECOND), place, paints);
}

export function drawStillEnemy(scene: Scene, poses: Poses, place: Point): void {
  stamp(scene, poses.calm[0], place, CALM);
}

/** Returns the dots that it took. */
function drawRobot(scene: Scene, robot: Robot, poses: Poses, place: Point): Box {
  const paints = robot.hurtTicks > 0 && !scene.reducedMotion ? STRUCK : paintsOf(scene, robot.action);
  const box = drawPosed(scene, poses, robot, place, paints);
  if (robot.action === 'warning') drawAlarm(scene, box.x + (box.width >> 1), rowBeside(box));
  return box;
}

/** Classic has little but drones, so there they come in several builds. A drone's lane never changes. */
function posesOf({ kind, lane }: Robot, mode: LastStandState['mode']): Poses {
  if (kind !== 'drone' || mode !== 'classic') return ROBOT_POSES[kind];
  return DRONE_BUILDS[Math.floor(lane) % DRONE_BUILDS.length] ?? ROBOT_POSES.drone;
}

/** The wardens' health comes last, so that no robot hides it. */
export function drawRobots(scene: Scene, { robots, mode }: LastStandState, stride: Stride): void {
  const drawn = robots.map((robot) => {
    const box = drawRobot(scene, robot, posesOf(robot, mode), stride.placeOf(robot));
    return { robot, box };
  });
  for (const { robot, box } of drawn) {
    if (robot.kind === 'warden') drawHealth(scene, robot, box);
  }
}

/** It is under fire all the time, so a hit shows as a spark and not as a flash. */
export function drawBoss(scene: Scene, boss: Boss, place: Point): void {
  const box = drawPosed(scene, BOSS_POSES[boss.kind], boss, place, paintsOf(scene, boss.action));
  if (boss.action === 'warning') drawAlarm(scene, box.x - ALARM.length, scene.projection.cellOf(place).y);
}

/** Above a sprite, or under one that is at the top. */
function rowBeside({ y, height }: Box): number {
  const above = Math.floor(y / DOTS_PER_CELL) - 1;
  return above >= 0 ? above : Math.ceil((y + height) / DOTS_PER_CELL);
}

function drawAlarm({ surface }: Scene, middle: number, row: number): void {
  surface.text(middle - (ALARM.length >> 1), row, ALARM, AMBER);
}

function drawHealth({ surface }: Scene, { health, maxHealth }: Robot, box: Box): void {
  const count = ` ${health}/${maxHealth}`;
  const row = rowBeside(box);
  const left = box.x + ((box.width - maxHealth - count.length) >> 1);
  const gap = surface.text(left, row, '♥'.repeat(health), CORAL);
  surface.text(surface.text(gap, row, '·'.repeat(maxHealth - health), MUTED), row, count, TEXT);
}
