import { clamp, lerp, type Point } from '../../../../engine/geometry.ts';
import { keepWhere } from '../../../../engine/keep.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { centreOf, WALL_THICKNESS } from '../board.ts';
import { loseLife } from '../ending.ts';
import type { BricksState } from '../state.ts';
import { ATTACKS } from './attack-kinds.ts';
import { clearanceOf, isUnfair } from './fair-play.ts';
import type { Fight } from './fighter.ts';
import type { Attack, AttackKind, Boss } from './state.ts';
import { BOSSES, phaseOf } from './table.ts';

/** An unfair attack is called off this long before it would strike, so that it is seen to be. */
const FOIL_TICKS = ticksIn(0.15);
/** Between two marks there is room for the paddle, and this many columns to spare. */
const ROOM_TO_SPARE = 8;

/** Where a volley's marks can go: on the paddle, and then to either side of it, the nearer middle first. */
function targetsFor({ config, paddle }: BricksState, width: number): number[] {
  const { x } = centreOf(paddle);
  const spacing = (width + paddle.width + ROOM_TO_SPARE) * (x < config.width / 2 ? 1 : -1);
  const margin = WALL_THICKNESS + width / 2;
  const beside = [x + spacing, x - spacing, x + 2 * spacing];
  return [x, ...beside.filter((target) => target === clamp(target, margin, config.width - margin))];
}

function warn({ boss, emit }: Fight, kind: AttackKind, { x, y }: Point, target: number): void {
  const { width, warnTicks, burnTicks } = ATTACKS[kind];
  boss.attacks.push({ kind, x, y, from: { x, y }, target, width, ticks: warnTicks, burnTicks });
  emit({ type: 'attack-warn', x, y, attack: kind });
}

function beginVolley(fight: Fight): void {
  const { state, boss } = fight;
  const { volleys, rest } = phaseOf(boss);
  for (const [index, kind] of volleys[boss.volleys % volleys.length]?.entries() ?? []) {
    const target = targetsFor(state, ATTACKS[kind].width)[index];
    if (target === undefined) continue;
    const from = BOSSES[boss.id].launch(fight, kind);
    if (from) warn(fight, kind, from, target);
  }
  boss.volleys += 1;
  boss.attackTicks = ticksIn(rest);
}

function fly({ paddle }: BricksState, attack: Attack): void {
  const { flightTicks, lob } = ATTACKS[attack.kind];
  if (attack.ticks >= flightTicks) return;
  const share = 1 - attack.ticks / flightTicks;
  attack.x = lerp(attack.from.x, attack.target, share);
  attack.y = lerp(attack.from.y, centreOf(paddle).y, share) - 4 * lob * share * (1 - share);
}

/** Returns whether the attack goes on. */
function press({ state, emit }: Fight, attack: Attack): boolean {
  if (attack.ticks <= FOIL_TICKS && isUnfair(state, attack)) {
    // A beam can hold its fire. A shot cannot wait in the air.
    if (attack.kind === 'beam' && attack.ticks > 0) {
      attack.ticks = FOIL_TICKS;
      return true;
    }
    emit({ type: 'attack-foiled', x: attack.x, y: attack.y, attack: attack.kind });
    return false;
  }
  if (attack.ticks === 0) {
    attack.burnTicks -= 1;
    return attack.burnTicks > 0;
  }
  attack.ticks -= 1;
  fly(state, attack);
  if (attack.ticks > 0) return true;
  emit({ type: 'attack-strike', x: attack.target, y: state.paddle.y, attack: attack.kind });
  return true;
}

/** Calls off every attack, and gives the player a whole rest before the next. */
export function calmBoss(boss: Boss): void {
  boss.attacks = [];
  boss.attackTicks = ticksIn(phaseOf(boss).rest);
}

export function pressAttacks(fight: Fight): void {
  const { state, boss, emit } = fight;
  keepWhere(boss.attacks, (attack) => press(fight, attack));
  const { x } = centreOf(state.paddle);
  const hit = boss.attacks.find(
    (attack) => attack.ticks === 0 && Math.abs(x - attack.target) < clearanceOf(state, attack),
  );
  if (hit) {
    emit({ type: 'attack-hit', x: hit.target, y: state.paddle.y, attack: hit.kind });
    calmBoss(boss);
    loseLife(state, 'bomb', emit);
  } else if (state.phase === 'playing') {
    boss.attackTicks = Math.max(0, boss.attackTicks - 1);
    if (boss.attackTicks === 0 && boss.attacks.length === 0) beginVolley(fight);
  }
}
