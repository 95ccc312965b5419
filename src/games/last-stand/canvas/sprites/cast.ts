import type { Puppet } from '../../../../draw/canvas/puppet.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { BossKind } from '../../rules/boss-kinds.ts';
import { ROBOTS, type RobotKind } from '../../rules/robot-kinds.ts';
import { furnacePuppet } from './bosses/furnace.ts';
import { ironWardenPuppet, wardenPuppet } from './bosses/iron-warden.ts';
import { leviathanPuppet } from './bosses/leviathan.ts';
import { overmindPuppet } from './bosses/overmind.ts';
import { tempestPuppet } from './bosses/tempest.ts';
import { dronePuppet } from './drone.ts';
import { COPPER, GOLD, LILAC, OLIVE, RED, STEEL, TEAL } from './materials.ts';
import type { Pose } from './pose.ts';
import { rotorPuppet, sharkPuppet } from './scouts.ts';
import { bulwarkPuppet, carrierPuppet, minePuppet, mitePuppet, splitterPuppet } from './specialists.ts';

interface Role {
  puppetOf(pose: Pose): Puppet;
  /** Of the pieces that it leaves. */
  readonly colour: Colour;
}

const LARGE_WIDTH = 150;

export function isLarge(kind: RobotKind): boolean {
  return ROBOTS[kind].width >= LARGE_WIDTH;
}

export const CAST: Readonly<Record<RobotKind | BossKind, Role>> = {
  drone: { puppetOf: dronePuppet, colour: RED[1] },
  rotor: { puppetOf: rotorPuppet, colour: GOLD[1] },
  shark: { puppetOf: sharkPuppet, colour: LILAC[1] },
  bulwark: { puppetOf: bulwarkPuppet, colour: TEAL[1] },
  splitter: { puppetOf: splitterPuppet, colour: OLIVE[1] },
  mite: { puppetOf: mitePuppet, colour: OLIVE[1] },
  mine: { puppetOf: minePuppet, colour: STEEL[0] },
  carrier: { puppetOf: carrierPuppet, colour: COPPER[1] },
  warden: { puppetOf: wardenPuppet, colour: RED[1] },
  'iron-warden': { puppetOf: ironWardenPuppet, colour: RED[1] },
  leviathan: { puppetOf: leviathanPuppet, colour: TEAL[1] },
  furnace: { puppetOf: furnacePuppet, colour: COPPER[1] },
  tempest: { puppetOf: tempestPuppet, colour: GOLD[1] },
  overmind: { puppetOf: overmindPuppet, colour: LILAC[1] },
};
