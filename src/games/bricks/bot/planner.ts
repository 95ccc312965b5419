import { CELL_ASPECT, centreOf } from '../rules/board.ts';
import type { Observation } from '../rules/observation.ts';
import { keySpeed, reachOf } from '../rules/paddle.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import type { Ball } from '../rules/state.ts';
import { bestStance } from './aim.ts';
import { safeStance } from './dodge.ts';
import { Flights } from './flights.ts';
import { type Flight, followCapsule, type Landing } from './forecast.ts';
import { firingStance } from './gunnery.ts';
import { capsulesWatched, hasPower } from './sight.ts';

interface Skill {
  /** Between making a plan and acting on it. */
  readonly lateTicks: number;
  /** How near the paddle's end it takes a ball to aim it, from 0 to 1. */
  readonly daring: number;
  /** The columns that it keeps between the paddle and a threat. */
  readonly berth: number;
  /** Whether it can tell where a ball will go after it has come off a brick. */
  readonly readsRebounds: boolean;
  /** Whether it dares to leave the ball's landing place to aim its lasers. */
  readonly aimsLasers: boolean;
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
  private readonly flights = new Flights();

  constructor(private readonly skill: Skill) {}

  /** `move` is how the paddle is moving now. */
  stance(view: Observation, move: number, whim?: number): number {
    const ball = this.nextLanding(view);
    const wish =
      this.capsuleWorthFetching(view, ball)?.x ??
      this.stanceToShoot(view, ball) ??
      this.aimAt(view, ball, whim);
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

  /** One who cannot read rebounds waits under the place where the ball will strike. In the dark nobody can. */
  private landingOf(view: Observation, ball: Ball, roughTicks: number): Flight {
    if (this.skill.readsRebounds && !hasPower(view, 'dark')) return this.flights.of(view, ball, Infinity);
    const flight = this.flights.of(view, ball, 1);
    return flight.hits.length === 0 ? flight : { ...flight, ticks: roughTicks };
  }

  private canReach({ paddle, config }: Observation, { x, ticks }: Landing): boolean {
    const way = Math.abs(x - centreOf(paddle).x) - reachOf(paddle);
    return way <= Math.max(0, ticks - this.skill.lateTicks) * keySpeed(config);
  }

  /** A shot is chosen only once nothing stands between the ball and the paddle. */
  private aimAt(view: Observation, flight: Flight, whim?: number): number {
    const { x, ticks, hits } = flight;
    if (ticks === Infinity || hits.length > 0) return x;
    if (Math.abs(x - this.aimed.landingX) < SAME_LANDING) return this.aimed.stance;
    this.aimed = { landingX: x, stance: bestStance(view, flight, this.skill.daring, whim) };
    return this.aimed.stance;
  }

  /** Whether it can be at a place at a time, and still get back for the ball. */
  private leavesTime({ config }: Observation, { x, ticks }: Landing, ball: Landing): boolean {
    return ticks + Math.abs(x - ball.x) / keySpeed(config) + SPARE_TICKS + this.skill.lateTicks < ball.ticks;
  }

  private stanceToShoot(view: Observation, ball: Landing): number | undefined {
    const isFree = this.skill.aimsLasers && ball.ticks < Infinity;
    const x = isFree && hasPower(view, 'L') ? firingStance(view) : undefined;
    if (x === undefined) return undefined;
    const ticks = Math.abs(x - centreOf(view.paddle).x) / keySpeed(view.config) + SPARE_TICKS;
    return this.leavesTime(view, { x, ticks }, ball) ? x : undefined;
  }

  private capsuleWorthFetching(view: Observation, ball: Landing): Landing | undefined {
    return capsulesWatched(view)
      .filter((capsule) => POWER_UPS[capsule.power].tone !== 'bad' && capsule.y < view.paddle.y)
      .map((capsule) => followCapsule(view, capsule))
      .filter((landing) => this.leavesTime(view, landing, ball) && this.canReach(view, landing))
      .sort((one, other) => one.ticks - other.ticks)[0];
  }
}
