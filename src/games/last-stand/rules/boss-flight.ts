import { clamp, type Point } from '../../../engine/geometry.ts';
import { sine } from '../../../engine/heading.ts';
import { ticksIn } from '../../../engine/time.ts';
import { ATTACKS } from './attacks.ts';
import { BOSSES } from './boss-kinds.ts';
import { isOpen } from './enemy.ts';
import { FIELD, keptOnField, perTick } from './field.ts';
import { heroInTurn } from './hero.ts';
import type { Boss, LastStandState } from './state.ts';

const POST: Point = { x: 1320, y: FIELD.height / 2 };
/** One figure of eight. */
const ROAM_TICKS = ticksIn(7);
/** The share of the way to its goal that it flies in a tick, so it eases to a halt. */
const EASING = 0.08;
/** In units a second. It stalks more slowly than a hero flees. */
const SPEEDS = { stalk: 130, cruise: 420, hurry: 1100, charge: 1650 };
/** A charge leaves the field at the left in this time, and comes round again from the right. */
const CHARGE_TICKS = ticksIn(1);

export function offstageX(boss: Pick<Boss, 'kind'>): number {
  return FIELD.width + BOSSES[boss.kind].width / 2;
}

function flyTo(boss: Boss, goal: Point, speed: number): void {
  const { x, y } = keptOnField(goal, BOSSES[boss.kind]);
  const most = perTick(speed);
  boss.vx = clamp((x - boss.x) * EASING, -most, most);
  boss.vy = clamp((y - boss.y) * EASING, -most, most);
}

function roam(state: LastStandState, boss: Boss): void {
  const { roam, stalks } = BOSSES[boss.kind];
  const turns = boss.age / ROAM_TICKS;
  const x = POST.x + roam.x * sine(2 * turns);
  if (stalks) flyTo(boss, { x, y: heroInTurn(state, boss.attacks).y }, SPEEDS.stalk);
  else flyTo(boss, { x, y: POST.y + roam.y * sine(turns) }, SPEEDS.cruise);
}

function charge(boss: Boss): void {
  const elapsed = boss.actionTotal - boss.actionTicks;
  if (elapsed < CHARGE_TICKS) {
    boss.vx = -perTick(SPEEDS.charge);
    boss.vy = 0;
    return;
  }
  if (elapsed === CHARGE_TICKS) boss.x = offstageX(boss);
  flyTo(boss, { x: POST.x, y: boss.aimY }, SPEEDS.hurry);
}

/** Sets its velocity. */
export function steerBoss(state: LastStandState, boss: Boss): void {
  const stance = isOpen(boss) ? ATTACKS[boss.attack].stance : undefined;
  if (boss.action === 'dying') flyTo(boss, boss, SPEEDS.cruise);
  else if (boss.action === 'entering') flyTo(boss, POST, SPEEDS.cruise);
  else if (boss.action === 'raging') flyTo(boss, POST, SPEEDS.hurry);
  else if (stance === 'charging' && boss.action === 'attacking') charge(boss);
  else if (stance) flyTo(boss, { x: boss.x, y: boss.aimY }, SPEEDS.hurry);
  else roam(state, boss);
}
