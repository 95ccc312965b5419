// All that can hurt a hero: shots, hazards, and the touch of an enemy.
import { overlaps, spansOverlap } from '../../../engine/broad-phase.ts';
import type { Point, Size } from '../../../engine/geometry.ts';
import { keepWhere } from '../../../engine/keep.ts';
import { lookUpInRuns } from '../../../engine/kinds.ts';
import { applyPowerUp, endPowerUps, isActive } from '../../../engine/power-ups.ts';
import { isFighting } from './boss-damage.ts';
import { BOSSES } from './boss-kinds.ts';
import { breakCombo, feedCombo } from './combo.ts';
import type { Emit } from './events.ts';
import { HERO_HIT_BOX, isOnField } from './field.ts';
import { EFFECTS, isStanding, STARTING_BOMBS } from './hero.ts';
import { destroyRobot } from './robot-damage.ts';
import { robotGrid } from './robot-grid.ts';
import { CRASH_SHARE, ROBOTS } from './robot-kinds.ts';
import { earn } from './score.ts';
import { HAZARDS, SHOTS } from './shot-kinds.ts';
import { clearShots } from './shots.ts';
import type { Hazard, Hero, LastStandState, Shot } from './state.ts';

/** Room for an ember to arc out of sight and fall back. */
const SHOT_MARGIN = 160;
const GRAZE_BOX: Size = { width: 150, height: 150 };
const GRAZE_POINTS = 20;
/** No shot further from a hero than this, along either axis, can hit or graze. */
const SHOT_REACH = (GRAZE_BOX.width + Math.max(...Object.values(SHOTS).map(({ width }) => width))) / 2;

const shotRow = lookUpInRuns(SHOTS, 'orb');

export function moveShots({ shots }: LastStandState): void {
  keepWhere(shots, (shot) => {
    shot.vy += shotRow(shot.kind).gravity;
    shot.x += shot.vx;
    shot.y += shot.vy;
    return isOnField(shot, SHOT_MARGIN);
  });
}

export function ageHazards({ hazards }: LastStandState, emit: Emit): void {
  keepWhere(hazards, (hazard) => {
    if (hazard.warningTicks === 0) {
      hazard.activeTicks -= 1;
      return hazard.activeTicks > 0;
    }
    hazard.warningTicks -= 1;
    const { kind, x, y, width, height } = hazard;
    if (hazard.warningTicks === 0) emit({ type: 'hazard-strike', kind, x, y, width, height });
    return true;
  });
}

/** A lost life costs a weapon level and the combo, and gives back the bombs to recover with. */
function loseLife(state: LastStandState, hero: Hero, emit: Emit): void {
  hero.lives -= 1;
  emit({ type: 'life-lost', x: hero.x, y: hero.y, player: hero.player, lives: hero.lives });
  if (!isStanding(hero)) endPowerUps(EFFECTS, hero);
  if (state.mode === 'classic') return;
  hero.weaponLevel = Math.max(1, hero.weaponLevel - 1);
  hero.bombs = Math.max(hero.bombs, STARTING_BOMBS);
  breakCombo(state.combo, emit);
  clearShots(state, emit);
}

function hurt(state: LastStandState, hero: Hero, emit: Emit): void {
  applyPowerUp(EFFECTS, hero, 'safety');
  if (hero.hasShield) {
    hero.hasShield = false;
    emit({ type: 'shield-break', x: hero.x, y: hero.y, player: hero.player });
  } else {
    loseLife(state, hero, emit);
  }
}

function crashesInto(hero: Hero, enemy: Point, { width, height }: Size): boolean {
  return (
    spansOverlap(hero.x, HERO_HIT_BOX.width, enemy.x, width * CRASH_SHARE) &&
    spansOverlap(hero.y, HERO_HIT_BOX.height, enemy.y, height * CRASH_SHARE)
  );
}

function isCaughtIn(hero: Hero, hazard: Hazard): boolean {
  return (
    hazard.warningTicks === 0 && HAZARDS[hazard.kind].hurts && overlaps(hero, HERO_HIT_BOX, hazard, hazard)
  );
}

function meetsHazard({ hazards }: LastStandState, hero: Hero): boolean {
  for (const hazard of hazards) if (isCaughtIn(hero, hazard)) return true;
  return false;
}

/** Returns whether the hero met one, which is destroyed. */
function meetRobots(state: LastStandState, hero: Hero, emit: Emit): boolean {
  for (const robot of robotGrid.overlapping(hero, HERO_HIT_BOX)) {
    if (robot.health === 0 || !crashesInto(hero, robot, ROBOTS[robot.kind])) continue;
    destroyRobot(state, robot, 'crash', emit);
    return true;
  }
  return false;
}

/** In most ticks none is, which spares two closer looks at every shot. */
function isAnyShotNear({ shots }: LastStandState, { x, y }: Hero): boolean {
  for (const shot of shots) {
    if (Math.abs(shot.x - x) < SHOT_REACH && Math.abs(shot.y - y) < SHOT_REACH) return true;
  }
  return false;
}

function touches(shot: Shot, hero: Hero, box: Size): boolean {
  const { width, height } = shotRow(shot.kind).hitBox;
  return spansOverlap(hero.x, box.width, shot.x, width) && spansOverlap(hero.y, box.height, shot.y, height);
}

/** Returns whether the hero met one, which is spent. */
function meetShots({ shots }: LastStandState, hero: Hero): boolean {
  const index = shots.findIndex((shot) => touches(shot, hero, HERO_HIT_BOX));
  if (index >= 0) shots.splice(index, 1);
  return index >= 0;
}

function graze(state: LastStandState, hero: Hero, emit: Emit): void {
  for (const shot of state.shots) {
    if (shot.isGrazed || !touches(shot, hero, GRAZE_BOX)) continue;
    shot.isGrazed = true;
    emit({ type: 'graze', x: shot.x, y: shot.y, player: hero.player, points: earn(state, GRAZE_POINTS) });
    feedCombo(state, 'graze', emit);
  }
}

/** A hero who is safe passes through everything, and earns nothing by it. */
export function endanger(state: LastStandState, hero: Hero, emit: Emit): void {
  if (!isStanding(hero) || isActive(hero, 'safety')) return;
  const { boss } = state;
  const isUnderFire = isAnyShotNear(state, hero);
  const isHit =
    meetRobots(state, hero, emit) ||
    (isUnderFire && meetShots(state, hero)) ||
    meetsHazard(state, hero) ||
    (boss !== null && isFighting(boss) && crashesInto(hero, boss, BOSSES[boss.kind]));
  if (isHit) hurt(state, hero, emit);
  else if (isUnderFire) graze(state, hero, emit);
}
