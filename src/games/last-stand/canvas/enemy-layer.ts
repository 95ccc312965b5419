import { idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { puffSprite } from '../../../draw/canvas/effect-sprites.ts';
import { Flash } from '../../../draw/canvas/flash.ts';
import { type Puppet, stampPuppet } from '../../../draw/canvas/puppet.ts';
import { silhouette } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { Motion } from '../../../draw/motion.ts';
import { MUTED, WHITE } from '../../../draw/palette.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { ATTACKS } from '../rules/attacks.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { ROBOTS } from '../rules/robot-kinds.ts';
import type { Boss, Enemy, LastStandState, Robot } from '../rules/state.ts';
import { beatAt, type LastStandFrame, type Layer, type Panes, presenceOf } from './layer.ts';
import { CAST, isLarge } from './sprites/cast.ts';
import type { Pose } from './sprites/pose.ts';
import { drawBossWarning, drawRobotWarning } from './warnings.ts';

const FLASH = { seconds: 0.12, small: 0.85, large: 0.2 };
/** How far a hit knocks a robot back. */
const FLINCH = 8;
/** So that no two enemies keep the same time. */
const SECONDS_PER_ID = 0.37;
/** An eye turns fully to prey that is this far above or below. */
const GAZE_RANGE = 260;
/** A boss is large, and would flicker if it reeled more than three times a second. */
const TREMBLE = { reach: 5, radiansASecond: 18 };
const SMOKE = { puffsPerPhase: 4, hertz: 0.7, rise: 150, drift: 130, radius: 30 };
const STATES_OF_REPAIR = 3;

export class EnemyLayer implements Layer {
  private readonly motion = new Motion();
  private readonly flashes = new WeakMap<Enemy, Flash>();

  step({ robots, boss }: LastStandState): void {
    const enemies = boss ? [boss, ...robots] : robots;
    this.motion.record(enemies);
    for (const enemy of enemies) {
      if (enemy.hurtTicks > 0) this.flashOf(enemy).trigger();
    }
  }

  draw({ field: { stamper } }: Panes, frame: LastStandFrame): void {
    const { boss, robots } = frame.state;
    if (boss) this.drawBoss(stamper, frame, boss);
    for (const robot of robots) this.drawRobot(stamper, frame, robot);
  }

  private drawRobot(stamper: Stamper, frame: LastStandFrame, robot: Robot): void {
    const { x, y } = this.motion.placeOf(robot, frame.blend);
    const flash = this.brightnessOf(robot, frame);
    const place = { x: x + flash * FLINCH, y };
    const opacity = presenceOf({ x, y }, ROBOTS[robot.kind]);
    const damage = Math.floor((1 - robot.health / robot.maxHealth) * STATES_OF_REPAIR);
    const pose = { ...poseOf(robot, frame), damage };
    stampLit(
      stamper,
      CAST[robot.kind].puppetOf(pose),
      place,
      opacity,
      flash * (isLarge(robot.kind) ? FLASH.large : FLASH.small),
    );
    if (robot.action === 'warning') drawRobotWarning(stamper, frame, robot.kind, place, pose.windup);
  }

  private drawBoss(stamper: Stamper, frame: LastStandFrame, boss: Boss): void {
    const { x, y } = this.motion.placeOf(boss, frame.blend);
    const isStricken = boss.action === 'raging' || boss.action === 'dying';
    const tremble = isStricken ? Math.sin(idleSeconds(frame) * TREMBLE.radiansASecond) * TREMBLE.reach : 0;
    const place = { x: x + tremble, y };
    const opacity = presenceOf(place, BOSSES[boss.kind]);
    const pose = { ...poseOf(boss, frame), attack: boss.attack, damage: boss.phase };
    drawSmoke(stamper, frame, boss, place, opacity);
    stampLit(
      stamper,
      CAST[boss.kind].puppetOf(pose),
      place,
      opacity,
      this.brightnessOf(boss, frame) * FLASH.large,
    );
    const isBeaming = pose.isAttacking && ATTACKS[boss.attack].marks === 'beam';
    drawBossWarning(stamper, frame, boss.attack, place, isBeaming ? 1 : pose.windup);
  }

  private flashOf(enemy: Enemy): Flash {
    const flash = this.flashes.get(enemy) ?? new Flash(FLASH.seconds);
    this.flashes.set(enemy, flash);
    return flash;
  }

  /** Call once a frame: it moves the flash on. */
  private brightnessOf(enemy: Enemy, frame: LastStandFrame): number {
    const flash = this.flashOf(enemy);
    flash.advance(frame.elapsed);
    return flash.brightness(frame);
  }
}

function poseOf(enemy: Enemy, frame: LastStandFrame): Omit<Pose, 'damage'> {
  const seconds = idleSeconds(frame) + enemy.id * SECONDS_PER_ID;
  const prey = frame.state.heroes.find(({ lives }) => lives > 0) ?? enemy;
  const progress = progressOf(enemy.actionTicks - frame.blend, enemy.actionTotal, -1);
  return {
    seconds,
    beat: beatAt(seconds),
    windup: enemy.action === 'warning' ? progress : 0,
    isAttacking: enemy.action === 'attacking',
    // Onslaught has many kinds to tell apart, so there each has one look.
    livery: frame.state.mode === 'classic' ? enemy.id : 0,
    gaze: clamp((prey.y - enemy.y) / GAZE_RANGE, -1, 1),
  };
}

function stampLit(stamper: Stamper, puppet: Puppet, place: Point, opacity: number, flash: number): void {
  stampPuppet(stamper, puppet, place, { opacity });
  if (flash === 0) return;
  const ghost = puppet.map((piece) => ({ ...piece, sprite: silhouette(piece.sprite, WHITE) }));
  stampPuppet(stamper, ghost, place, { opacity: opacity * flash });
}

/** The more it is hurt, the more it smokes. */
function drawSmoke(stamper: Stamper, frame: LastStandFrame, boss: Boss, place: Point, opacity: number): void {
  const puffs = boss.phase * SMOKE.puffsPerPhase;
  const { width, height } = BOSSES[boss.kind];
  for (let puff = 0; puff < puffs; puff++) {
    const age = (idleSeconds(frame) * SMOKE.hertz + puff / puffs) % 1;
    const x = place.x + width * (puff % 2 === 0 ? 0.1 : 0.25) + age * SMOKE.drift;
    const y = place.y - height / 4 - age * SMOKE.rise;
    stamper.stamp(
      puffSprite(MUTED, SMOKE.radius),
      { x, y },
      { size: 0.5 + age, opacity: opacity * (1 - age) },
    );
  }
}
