// What a fight throws off.
import { calloutSprite, pointsSprite } from '../../../../draw/canvas/effect-sprites.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, ORANGE, TEXT, VIOLET } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { lingers } from '../../rules/bosses/attack-kinds.ts';
import { weakPartOf } from '../../rules/bosses/parts.ts';
import type { Boss, BossId, PartKind } from '../../rules/bosses/state.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { cue, float, JOLTS, type Props, strike } from '../reactions/reaction.ts';
import { THROES_SECONDS } from '../timing.ts';
import { lifeLeftOf } from './death.ts';
import { MOONSTONE } from './sprites/eclipse.ts';
import { HONEY } from './sprites/hive.ts';
import { IRON } from './sprites/serpent.ts';

const PART_COLOURS: Readonly<Record<PartKind, Colour>> = {
  queen: HONEY,
  comb: HONEY,
  drone: HONEY,
  head: IRON,
  segment: IRON,
  tail: ORANGE,
  core: VIOLET,
  plate: MOONSTONE,
};

/** As it begins its second phase, and its third. */
const TAUNTS: Readonly<Record<BossId, readonly string[]>> = {
  queen: ['Guards!', 'Swarm!'],
  serpent: ['Full steam!', 'Meltdown!'],
  eclipse: ['Penumbra', 'Totality'],
};

/** Each is so many cells from the weak part, and so many seconds after it bursts. */
const AFTERSHOCKS = [
  { x: -7, y: 0.5, seconds: 0.12 },
  { x: 7, y: -0.5, seconds: 0.22 },
  { x: 1, y: 3, seconds: 0.34 },
];

export function reactToFight(props: Props, event: BricksEvent): void {
  const { state, effects, shake } = props;
  const { boss } = state;
  if (!boss) return;
  switch (event.type) {
    case 'boss-hit':
      effects.explosion(cue(event), ORANGE, 34);
      effects.debris(cue(event), PART_COLOURS[weakPartOf(boss).kind], 7);
      float(props, cue({ x: event.x + 5, y: event.y }), pointsSprite(event.points, AMBER, 20));
      shake.jolt(JOLTS.thud);
      break;
    case 'boss-phase':
      effects.shockwave(cue(event), CORAL, 260);
      float(props, cue(below(event, 4)), calloutSprite(TAUNTS[boss.id][event.phase - 1] ?? '', CORAL));
      shake.jolt(JOLTS.blast);
      break;
    case 'boss-down':
      comeApart(props, boss);
      float(props, cue(below(event, 3), THROES_SECONDS), pointsSprite(event.points, AMBER, 32));
      break;
    case 'part-clang':
      strike(props, event, TEXT, 5);
      break;
    case 'part-break':
      effects.debris(cue(event), PART_COLOURS[event.part], 9);
      effects.shockwave(cue(event), PART_COLOURS[event.part], 52);
      shake.jolt(JOLTS.brick);
      break;
    case 'attack-warn':
      effects.shockwave(cue(event), CORAL, 60);
      break;
    case 'attack-strike':
      if (lingers(event.attack)) effects.sparks(cue(event), AMBER, 14);
      else effects.explosion(cue(event), CORAL, 26);
      shake.jolt(event.attack === 'beam' ? JOLTS.thud : JOLTS.brick);
      break;
    case 'attack-hit':
      effects.explosion(cue(event), CORAL, 62);
      break;
    case 'attack-foiled':
      strike(props, event, CYAN, 10);
      effects.shockwave(cue(event), CYAN, 70);
      break;
  }
}

function below({ x, y }: Point, rows: number): Point {
  return { x, y: y + rows };
}

function comeApart({ effects, shake }: Props, boss: Boss): void {
  for (const part of boss.parts) {
    const burst = cue(part, lifeLeftOf(boss, part));
    effects.debris(burst, PART_COLOURS[part.kind], part.role === 'weak' ? 30 : 3);
    if (part.role === 'armour') effects.explosion(burst, ORANGE, 34);
  }
  const heart = weakPartOf(boss);
  effects.explosion(cue(heart, THROES_SECONDS), ORANGE, 120);
  for (const { x, y, seconds } of AFTERSHOCKS) {
    effects.explosion(cue({ x: heart.x + x, y: heart.y + y }, THROES_SECONDS + seconds), CORAL, 62);
  }
  shake.jolt(JOLTS.disaster, THROES_SECONDS);
}
