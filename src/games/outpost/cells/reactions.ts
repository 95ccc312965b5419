import { COLD_FIRE, type Fire, HOT_FIRE } from '../../../draw/cells/blast.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CYAN, INK, MUTED, ORANGE, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween, headingAt } from '../../../engine/heading.ts';
import { POWER_UP_COLOURS } from '../look.ts';
import { BOSSES } from '../rules/aliens/boss-kinds.ts';
import type { OutpostEvent, Victim } from '../rules/events.ts';
import { POWER_UPS } from '../rules/power-up-kinds.ts';
import type { World } from '../rules/state.ts';
import { playerOf } from '../rules/world.ts';
import { drawRibbon } from './banners.ts';
import type { Effects } from './effects.ts';
import { celebrate, crumble, tether } from './fanfares.ts';
import { PAINTS } from './sprites/paints.ts';
import { along, DANGER } from './stage.ts';
import { ACID_FIRE, FIRES, VOID_FIRE } from './warnings.ts';

type EventOf<Type> = Extract<OutpostEvent, { type: Type }>;

const REMAINS: Readonly<Partial<Record<Victim, Fire>>> = {
  spitter: ACID_FIRE,
  lurker: COLD_FIRE,
  caller: VOID_FIRE,
  mite: VOID_FIRE,
  'hive-queen': ACID_FIRE,
  'frost-golem': COLD_FIRE,
  'void-eye': VOID_FIRE,
};
/** In pixels. */
const BLAST_RADIUS = { mite: 8, enemy: 13, boss: 24, explorer: 28 };
const BOSS_END = { blasts: 7, secondsApart: 0.14, spread: 16, turnsApart: 0.38 };
const RETURN_RING = [60, 16] as const;
/** In pixels. Nearer to the player, the number of a hit would cover the next attacker. */
const CLOSE_QUARTERS = 56;
const CHIPS = 2;
const RIBBON_SECONDS = 2;

export function react(effects: Effects, world: World, event: OutpostEvent): void {
  reactToFight(effects, world, event);
  reactToPowerUps(effects, world, event);
}

function reactToFight(effects: Effects, world: World, event: OutpostEvent): void {
  switch (event.type) {
    case 'hurt':
      showHurt(effects, event, playerOf(world).position);
      break;
    case 'defeated':
      showDefeat(effects, event);
      break;
    case 'shot-ended':
      if (event.by === 'plating') effects.spark(event, ')(', WHITE);
      else if (event.by !== 'range') effects.spark(event, '*', event.by === 'rock' ? MUTED : WHITE);
      break;
    case 'struck': {
      const fire = FIRES[event.kind];
      if (event.kind === 'bite') effects.spark(event, '▼▲▼', WHITE);
      else if (fire && event.length === 0) effects.blast(event, fire, event.radius);
      break;
    }
    case 'alien':
      if (event.deed === 'crash' || event.deed === 'surface') effects.debris(event, PAINTS.w, 2 * CHIPS);
      if (event.deed === 'rage') announce(effects, 'It is enraged!', DANGER);
      break;
    case 'zap':
      effects.ring(event, CYAN, [0, event.radius]);
      break;
    case 'shielded':
      effects.label(event, 'Immune', POWER_UP_COLOURS.immunity);
      break;
    case 'life-lost':
      effects.blast(event, HOT_FIRE, BLAST_RADIUS.explorer);
      if (event.livesLeft > 0) announce(effects, `Life lost: ${event.livesLeft} left`, DANGER);
      break;
    case 'returned':
      effects.ring(event, WHITE, RETURN_RING);
      break;
  }
}

function reactToPowerUps(effects: Effects, world: World, event: OutpostEvent): void {
  switch (event.type) {
    case 'applied':
      celebrate(effects, event.kind, event);
      break;
    case 'turned':
      tether(effects, { ...playerOf(world).position }, event);
      break;
    case 'snapped':
      crumble(effects, event.kind, event);
      break;
    case 'fetched':
      effects.label(event, `+1 ${POWER_UPS[event.kind].name}`, POWER_UP_COLOURS[event.kind]);
      break;
    case 'delivered':
      announce(effects, `${POWER_UPS[event.kind].name} is on your belt`, POWER_UP_COLOURS[event.kind]);
      break;
  }
}

function announce(effects: Effects, news: string, colour: Colour): void {
  effects.hold('ribbon', RIBBON_SECONDS, (stage) => drawRibbon(stage, news, colour));
}

/** The spaces keep two numbers from reading as one. */
function showHurt(effects: Effects, event: EventOf<'hurt'>, explorer: Point): void {
  if (event.victim !== 'player' && distanceBetween(event, explorer) < CLOSE_QUARTERS) return;
  const amount = Math.round(event.amount);
  if (event.victim === 'player') effects.label(event, ` -${amount} `, WHITE, DANGER);
  else if (event.isDoubled) effects.label(event, ` ${amount}! `, INK, ORANGE);
  else effects.label(event, ` ${amount} `, AMBER);
}

function showDefeat(effects: Effects, event: EventOf<'defeated'>): void {
  const fire = REMAINS[event.victim] ?? HOT_FIRE;
  if (!(event.victim in BOSSES)) {
    effects.blast(event, fire, event.victim === 'mite' ? BLAST_RADIUS.mite : BLAST_RADIUS.enemy);
    effects.debris(event, fire[1] ?? fire[0], CHIPS);
    return;
  }
  for (let blast = 0; blast < BOSS_END.blasts; blast++) {
    const place = along(event, headingAt(blast * BOSS_END.turnsApart), BOSS_END.spread);
    effects.blast(place, fire, BLAST_RADIUS.boss, blast * BOSS_END.secondsApart);
  }
  effects.label(event, ` +${event.points} `, INK, AMBER);
}
