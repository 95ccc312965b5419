// What a person makes of a sighting: only some of it, a little wrongly, and carried on to the present.
// The figures describe people, not this game.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween, turned } from '../../../engine/heading.ts';
import { type Random, randomBetween } from '../../../engine/random.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Mover } from '../rules/state.ts';
import type { Sighting } from './sighting.ts';
import type { Threat } from './threats.ts';

/** How many moving things a person can follow. Things that move as one, such as a wall of shots, count once. */
const FOLLOWED = 4;

export interface Misjudgement {
  /** Of their own place, in units, since their eyes are on the enemy. */
  readonly place: Readonly<Point>;
  /** Of when things will happen. */
  readonly ticks: number;
  /** Of where things are heading, and as a share of how fast. */
  readonly turns: number;
  readonly speed: number;
}

/** Either way. A hundredth of a turn is under four degrees. */
const MOST_ERROR = { units: 20, ticks: ticksIn(0.08), turns: 0.01, speed: 0.1 };

export function misjudge(random: Random): Misjudgement {
  const upTo = (most: number): number => randomBetween(random, -most, most);
  const { units, ticks, turns, speed } = MOST_ERROR;
  return {
    place: { x: upTo(units), y: upTo(units) },
    ticks: upTo(ticks),
    turns: upTo(turns),
    speed: upTo(speed),
  };
}

function movesWith(one: Mover, other: Mover): boolean {
  return one.vx === other.vx && one.vy === other.vy;
}

/** The nearest threats, whatever moves with them, and all that stands still. */
function attendedTo(threats: readonly Threat[], hero: Point): readonly Threat[] {
  if (threats.length <= FOLLOWED) return threats;
  const moving = threats.filter(({ vx, vy }) => vx !== 0 || vy !== 0);
  const followed: Threat[] = [];
  const isFollowed = (threat: Threat): boolean => followed.some((leader) => movesWith(leader, threat));
  for (const threat of moving.sort(
    (one, other) => distanceBetween(one, hero) - distanceBetween(other, hero),
  )) {
    if (followed.length < FOLLOWED && !isFollowed(threat)) followed.push(threat);
  }
  return threats.filter((threat) => (threat.vx === 0 && threat.vy === 0) || isFollowed(threat));
}

/** `seen` is as old as a person's reactions are slow. */
export function perceive(seen: Sighting, hero: Point, error: Misjudgement): Sighting {
  const age = REACTION_TICKS + error.ticks;
  const skew = turned({ x: 1 + error.speed, y: 0 }, error.turns);
  const carriedOn = ({ x, y, vx, vy }: Mover): Mover => {
    const across = vx * skew.x - vy * skew.y;
    const down = vx * skew.y + vy * skew.x;
    return { x: x + across * age, y: y + down * age, vx: across, vy: down };
  };
  const threats = attendedTo(seen.threats, hero).map((threat): Threat => {
    const { x, y, vx, vy } = carriedOn(threat);
    const { reachX, reachY, from, until } = threat;
    return { x, y, vx, vy, reachX, reachY, from: from - age, until: until - age };
  });
  const lures = seen.lures.map((lure) => ({ ...lure, ...carriedOn(lure) }));
  return { threats, lures, mayBomb: seen.mayBomb };
}
