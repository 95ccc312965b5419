// What each event looks like.
import { COLD_FIRE, HOT_FIRE } from '../../../draw/cells/blast.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, MUTED, TEXT, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { PICKUP_COLOURS } from '../look.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { FIELD, HERO_SIZE } from '../rules/field.ts';
import { PICKUPS } from '../rules/pickup-kinds.ts';
import { ROBOTS } from '../rules/robot-kinds.ts';
import type { Boss, LastStandState } from '../rules/state.ts';
import { drawBanner, drawRibbon } from './banners.ts';
import type { Effects } from './effects.ts';
import { heroColour } from './hero.ts';
import { BADGES } from './pickups.ts';
import { BURST, PUFF } from './sprites/burst.ts';
import { PAINTS } from './sprites/paints.ts';

type EventOf<Type> = Extract<LastStandEvent, { type: Type }>;

const BANNER_SECONDS = 1.6;
/** An enemy's blast reaches this share of its width. */
const BLAST_SHARE = 0.8;
/** In units. A wider robot ends in a blast, and not a burst. */
const SMALL_ROBOT_WIDTH = 120;
/** Where a falling boss catches fire, in turn, as shares of its size from its centre. */
const FIRES: readonly Point[] = [
  { x: -0.3, y: 0.2 },
  { x: 0.3, y: -0.25 },
  { x: -0.1, y: -0.35 },
  { x: 0.25, y: 0.3 },
  { x: -0.35, y: -0.1 },
  { x: 0.1, y: 0.05 },
  { x: -0.15, y: 0.35 },
];

export function react(effects: Effects, state: LastStandState, event: LastStandEvent): void {
  switch (event.type) {
    case 'robot-hit':
    case 'boss-hit':
      if (event.cause === 'rocket') effects.burst(event, PUFF);
      else effects.spark(event, '✶', WHITE);
      break;
    case 'deflect':
      effects.spark(event, '×', MUTED);
      break;
    case 'graze':
      effects.spark(event, '+', CYAN);
      break;
    case 'shot-cleared':
    case 'pickup-vanish':
      effects.spark(event, '○', TEXT);
      break;
    case 'robot-down':
      destroyRobot(effects, event);
      break;
    case 'warden-escape':
      effects.label(event, `${event.points} ESCAPED`, CORAL);
      break;
    case 'bomb':
      effects.wave(event, PICKUP_COLOURS.bomb, FIELD.width);
      effects.wave(event, PAINTS.L, FIELD.height);
      break;
    case 'shield-break':
      effects.wave(event, PICKUP_COLOURS.shield, 2 * HERO_SIZE.width);
      break;
    case 'hero-return':
      effects.wave(event, heroColour(event.player), 2 * HERO_SIZE.width);
      break;
    case 'life-lost':
      effects.blast(event, COLD_FIRE, 1.5 * HERO_SIZE.width);
      effects.debris(event, TEXT, 8);
      if (event.lives === 1) announce(effects, 'LAST LIFE!', CORAL);
      break;
    case 'pickup-collect':
      collect(effects, event);
      break;
    case 'level-up':
      effects.hold('banner', BANNER_SECONDS, (scene) =>
        drawBanner(scene, { title: `Level ${event.level}`, caption: 'More robots incoming', colour: CYAN }),
      );
      break;
    case 'boss-phase':
      effects.wave(event, AMBER, BOSSES[event.kind].width);
      break;
    case 'boss-down':
      if (state.boss) burn(effects, state.boss);
      effects.label(event, `+${event.points}`, WHITE);
      break;
    case 'boss-explode':
      effects.blast(event, HOT_FIRE, BOSSES[event.kind].width * BLAST_SHARE);
      effects.wave(event, PAINTS.L, FIELD.height);
      effects.debris(event, AMBER, 16);
      break;
  }
}

function announce(effects: Effects, text: string, colour: Colour): void {
  effects.hold('ribbon', BANNER_SECONDS, (scene) => drawRibbon(scene, text, colour));
}

function destroyRobot(effects: Effects, event: EventOf<'robot-down'>): void {
  const { kind, points, isClose } = event;
  const { width } = ROBOTS[kind];
  if (width > SMALL_ROBOT_WIDTH) effects.blast(event, HOT_FIRE, width * BLAST_SHARE);
  else effects.burst(event, kind === 'mite' ? PUFF : BURST);
  effects.debris(event, MUTED, 2);
  if (points > 0) effects.label(event, `+${points}`, isClose ? CYAN : AMBER);
}

function collect(effects: Effects, event: EventOf<'pickup-collect'>): void {
  const { kind, points } = event;
  const colour = PICKUP_COLOURS[kind];
  effects.wave(event, colour, HERO_SIZE.width);
  if (points > 0) effects.label(event, `+${points}`, colour);
  else announce(effects, `${BADGES[kind]} ${PICKUPS[kind].name.toUpperCase()}`, colour);
}

/** Fires break out over it for as long as it takes to die. */
function burn(effects: Effects, boss: Boss): void {
  const { width, height } = BOSSES[boss.kind];
  const secondsApart = boss.actionTotal / TICKS_PER_SECOND / FIRES.length;
  FIRES.forEach(({ x, y }, turn) => {
    const place = { x: boss.x + x * width, y: boss.y + y * height };
    effects.blast(place, HOT_FIRE, HERO_SIZE.width, turn * secondsApart);
  });
}
