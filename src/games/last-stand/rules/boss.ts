// A boss's round: it rests, warns, and attacks, working through its phase's attacks in turn.
import { ticksIn } from '../../../engine/time.ts';
import { ATTACKS, type Attack } from './attacks.ts';
import { offstageX, steerBoss } from './boss-flight.ts';
import { BOSSES, type BossKind } from './boss-kinds.ts';
import { advance, beginAction, healthFor, isOpen } from './enemy.ts';
import type { Emit } from './events.ts';
import { FIELD, keptOnField } from './field.ts';
import { heroInTurn } from './hero.ts';
import { HAZARDS } from './shot-kinds.ts';
import type { Boss, BossAction, LastStandState } from './state.ts';

const ENTRANCE_TICKS = ticksIn(2.2);
const WARNING_SECONDS = 0.8;
/** Between attacks in the first phase, and how much less in each later one. */
const REST_SECONDS = 1.2;
const IMPATIENCE_SECONDS = 0.35;

export function summonBoss(state: LastStandState, kind: BossKind): void {
  const health = healthFor(state, BOSSES[kind].health);
  state.boss = {
    id: state.nextId++,
    kind,
    x: offstageX({ kind }),
    y: FIELD.height / 2,
    vx: 0,
    vy: 0,
    health,
    maxHealth: health,
    action: 'entering',
    actionTicks: ENTRANCE_TICKS,
    actionTotal: ENTRANCE_TICKS,
    age: 0,
    hurtTicks: 0,
    phase: 0,
    attack: BOSSES[kind].phases[0][0],
    attacks: 0,
    aimY: FIELD.height / 2,
  };
}

function warningSecondsOf({ marks }: Attack): number {
  return marks ? HAZARDS[marks].warningSeconds : WARNING_SECONDS;
}

function volleysOf({ attack, phase }: Boss): number {
  const { counts } = ATTACKS[attack];
  return counts[phase] ?? counts[0];
}

type Move = (state: LastStandState, boss: Boss, emit: Emit) => void;

const rest: Move = (_, boss) => {
  const { phases } = BOSSES[boss.kind];
  const attacks = phases[boss.phase] ?? phases[0];
  boss.attack = attacks[boss.attacks % attacks.length] ?? attacks[0];
  beginAction(boss, 'resting', REST_SECONDS - boss.phase * IMPATIENCE_SECONDS);
};

const warn: Move = (state, boss, emit) => {
  const { x, y, kind, attack } = boss;
  boss.aimY = keptOnField(heroInTurn(state, boss.attacks), BOSSES[kind]).y;
  boss.attacks += 1;
  beginAction(boss, 'warning', warningSecondsOf(ATTACKS[attack]));
  emit({ type: 'boss-warning', x, y, kind, attack });
};

const strike: Move = (_, boss, emit) => {
  const { x, y, kind, attack } = boss;
  beginAction(boss, 'attacking', volleysOf(boss) * ATTACKS[attack].seconds);
  emit({ type: 'boss-attack', x, y, kind, attack });
};

const explode: Move = (state, { x, y, kind }, emit) => {
  state.boss = null;
  emit({ type: 'boss-explode', x, y, kind });
};

/** What it does when each action's time is up. */
const AFTER: Readonly<Record<BossAction, Move>> = {
  entering: rest,
  resting: warn,
  warning: strike,
  attacking: rest,
  raging: rest,
  dying: explode,
};

function fireVolleyDue(state: LastStandState, boss: Boss, emit: Emit): void {
  const attack = ATTACKS[boss.attack];
  if (boss.action === 'warning' && !attack.marks) return;
  const headStart = boss.action === 'attacking' && attack.marks ? ticksIn(warningSecondsOf(attack)) : 0;
  const index = (headStart + boss.actionTotal - boss.actionTicks) / ticksIn(attack.seconds);
  if (Number.isInteger(index) && index < volleysOf(boss)) attack.volley(state, boss, index, emit);
}

export function moveBoss(state: LastStandState, boss: Boss, emit: Emit): void {
  boss.actionTicks -= 1;
  if (boss.actionTicks === 0) AFTER[boss.action](state, boss, emit);
  if (isOpen(boss)) fireVolleyDue(state, boss, emit);
  steerBoss(state, boss);
  advance(boss);
}
