import { CELL_ASPECT, centreOf } from '../rules/board.ts';
import type { Observation } from '../rules/observation.ts';
import { keySpeed, reachOf } from '../rules/paddle.ts';
import type { Ball } from '../rules/state.ts';
import { bestStance } from './aim.ts';
import { safeStance } from './dodge.ts';
import { type Flight, followBall, followCapsule, type Landing } from './forecast.ts';

interface Skill {
  /** Between making a plan and acting on it. */
  readonly lateTicks: number;
  /** How near the paddle's end it takes a ball to aim it, from 0 to 1. */
  readonly daring: number;
  /** The columns that it keeps between the paddle and a bomb. */
  readonly berth: number;
  /** Whether it can tell where a ball will go after it has come off a brick. */
  readonly readsRebounds: boolean;
}

/** Of many balls, only this many of the nearest are followed. */
const BALLS_WATCHED = 3;
/** A landing that moves by less than this many columns keeps its aim, so the paddle does not dither. */
const SAME_LANDING = 0.25;
/** Kept in hand when leaving the ball's landing place to fetch a capsule. */
const SPARE_TICKS = 14;

/** Decides where the paddle should be. */
export class Planner {
  private aimed = { landingX: Number.NaN, stance: 0 };
  private latest = 0;

  constructor(private readonly skill: Skill) {}

  /** `move` is how the paddle is moving now. */
  stance(view: Observation, move: number): number {
    const ball = this.nextLanding(view);
    const wish = this.capsuleWorthFetching(view, ball)?.x ?? this.aimAt(view, ball);
    const { lateTicks, berth } = this.skill;
    this.latest = safeStance(view, wish, ball, { move, heading: this.latest, lateTicks, berth });
    return this.latest;
  }

  /** The first ball that can be reached; with none in flight, the paddle stays where it is. */
  private nextLanding(view: Observation): Flight {
    const { paddle } = view;
    const wayDown = ({ y, dy }: Ball): number =>
      ((dy > 0 ? paddle.y - y : paddle.y + y) * CELL_ASPECT) / Math.abs(dy);
    const landings = view.balls
      .filter((ball) => ball.grip === null && ball.y < paddle.y + paddle.height)
      .sort((one, other) => wayDown(one) - wayDown(other))
      .slice(0, BALLS_WATCHED)
      .map((ball) => this.landingOf(view, ball, wayDown(ball) / view.ballSpeed))
      .sort((one, other) => one.ticks - other.ticks);
    const here = centreOf(paddle).x;
    const inReach = landings.find((landing) => this.canReach(view, landing));
    return inReach ?? landings[0] ?? { x: here, ticks: Infinity, hits: [] };
  }

  /** One who cannot read rebounds waits under the place where the ball will strike. */
  private landingOf(view: Observation, ball: Ball, roughTicks: number): Flight {
    if (this.skill.readsRebounds) return followBall(view, ball);
    const flight = followBall(view, ball, 1);
    return flight.hits.length === 0 ? flight : { ...flight, ticks: roughTicks };
  }

  private canReach({ paddle, config }: Observation, { x, ticks }: Landing): boolean {
    const way = Math.abs(x - centreOf(paddle).x) - reachOf(paddle);
    return way <= Math.max(0, ticks - this.skill.lateTicks) * keySpeed(config);
  }

  /** A shot is chosen only once nothing stands between the ball and the paddle. */
  private aimAt(view: Observation, { x, ticks, hits }: Flight): number {
    if (ticks === Infinity || hits.length > 0) return x;
    const isSame = Math.abs(x - this.aimed.landingX) < SAME_LANDING;
    if (!isSame) this.aimed = { landingX: x, stance: bestStance(view, x, this.skill.daring) };
    return this.aimed.stance;
  }

  private capsuleWorthFetching(view: Observation, ball: Landing): Landing | undefined {
    const leavesTime = ({ x, ticks }: Landing): boolean =>
      ticks + Math.abs(x - ball.x) / keySpeed(view.config) + SPARE_TICKS + this.skill.lateTicks < ball.ticks;
    return view.capsules
      .filter((capsule) => capsule.power !== 'S' && capsule.y < view.paddle.y)
      .map((capsule) => followCapsule(view, capsule))
      .filter((landing) => leavesTime(landing) && this.canReach(view, landing))
      .sort((one, other) => one.ticks - other.ticks)[0];
  }
}
