import { distanceBetween } from '../../../engine/heading.ts';
import { isActive } from '../../../engine/power-ups.ts';
import { doorstepOf } from '../rules/buildings.ts';
import { IDLE, type OutpostInput } from '../rules/input.ts';
import { nearestInReach } from '../rules/interaction.ts';
import { buildingOf } from '../rules/world.ts';
import { chooseSlot } from './belt.ts';
import { STILL } from './course.ts';
import { chooseErrand, type Errand } from './errand.ts';
import { stickFor } from './hands.ts';
import { isHitWithin } from './risk.ts';
import { Route } from './route.ts';
import type { Foe } from './sighting.ts';
import { isFighting, isShielded, type Situation } from './situation.ts';
import type { Skill } from './skills.ts';
import { type Station, steer, through } from './steering.ts';
import { chooseQuarry, hasSightOf, stationAgainst } from './target.ts';
import { attackChosen, attackNearest } from './weapons.ts';

/** With nothing to do, it waits this near the laboratory's door, in pixels. */
const HOME_RADIUS = 40;
/** It shoots across a pool or round a corner from no further than this, in pixels beyond its station. */
const STATION_SLACK = 16;
/** Nearer than this to where it is going, in pixels, it no longer runs at full speed. */
const ARRIVED = 6;

/** Decides everything that the player does in the field. */
export class Pilot {
  private route: Route | undefined;
  private heading = STILL;
  private quarryId = 0;

  constructor(
    private readonly skill: Skill,
    private readonly mayCraft: boolean,
  ) {}

  decide(situation: Situation): OutpostInput {
    const { mayCraft } = this;
    const { headings, hasMouse, panicTicks } = this.skill;
    const quarry = chooseQuarry(situation, this.quarryId);
    const errand = chooseErrand(situation, mayCraft);
    const course = steer(situation, this.stationFor(situation, errand, quarry), headings, this.heading);
    this.quarryId = quarry?.id ?? 0;
    this.heading = course.heading;

    const canRoll = situation.hero.player.dodgeCooldown === 0 && !isShielded(situation);
    return {
      ...IDLE,
      ...(hasMouse ? attackChosen(situation, quarry) : attackNearest(situation)),
      ...stickFor(course.heading),
      dodge: Number(canRoll && isHitWithin(course, situation.seen, panicTicks)),
      interact: Number(wantsThingInReach(situation, errand, mayCraft)),
      use: chooseSlot(situation),
    };
  }

  private stationFor(situation: Situation, errand: Errand | undefined, quarry: Foe | undefined): Station {
    const { view, place } = situation;
    if (errand) return this.approach(situation, { centre: errand, nearest: 0, farthest: 0 });
    if (!quarry) {
      const home = { centre: doorstepOf(buildingOf(view, 'laboratory')), nearest: 0, farthest: HOME_RADIUS };
      return distanceBetween(place, home.centre) < HOME_RADIUS ? home : this.approach(situation, home);
    }
    const station = stationAgainst(situation, quarry);
    const isNear = distanceBetween(place, quarry) < station.farthest + STATION_SLACK;
    return isNear && hasSightOf(situation, quarry) ? station : this.approach(situation, station);
  }

  private approach({ view, hero }: Situation, station: Station): Station {
    if (this.route?.terrain !== view.terrain) this.route = new Route(view);
    const { position } = hero;
    if (distanceBetween(position, station.centre) < ARRIVED) return station;
    return through(position, this.route.waypoint(position, station.centre));
  }
}

function wantsThingInReach(situation: Situation, errand: Errand | undefined, mayCraft: boolean): boolean {
  const { view, hero } = situation;
  const runs = !mayCraft && isFighting(situation) && !isActive(hero, 'movement');
  const thing = errand || runs ? nearestInReach(view) : undefined;
  return thing !== undefined && (thing.id === errand?.id || (runs && thing.powerUp?.kind === 'movement'));
}
