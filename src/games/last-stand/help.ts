import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Legend } from '../../cartridge/dialog.ts';
import type { EffectLook } from '../../cartridge/hud.ts';
import { kindsIn } from '../../engine/kinds.ts';
import { PICKUP_COLOURS, pickupFigure, SHOT_FIGURE } from './look.ts';
import { BOSSES, type BossKind } from './rules/boss-kinds.ts';
import { PICKUPS, type PickupKind } from './rules/pickup-kinds.ts';
import { ROBOTS, type RobotKind } from './rules/robot-kinds.ts';

const ROBOT_HELP: Readonly<Record<RobotKind, string>> = {
  drone: 'Falls to one shot',
  warden: `Classic's boss: ${ROBOTS.warden.health} hits. Let none pass`,
  rotor: 'Charges, then shoots at you',
  shark: 'Lines up, then dashes. Step aside',
  bulwark: 'Its shield opens when it fires',
  splitter: 'Breaks into two mites',
  mite: 'Small and quick',
  mine: 'Bursts into a ring. Keep away',
  carrier: 'Launches drones, and carries a prize',
};

const BOSS_HELP: Readonly<Record<BossKind, string>> = {
  'iron-warden': 'Cannon, claw and a chest beam',
  leviathan: 'Rams along a marked lane',
  furnace: 'Armoured, except as it attacks',
  tempest: 'Calls lightning down',
  overmind: 'Its gaze follows you',
};

const PICKUP_HELP: Readonly<Record<PickupKind, string>> = {
  piercing: 'Classic: shots pass through robots',
  blaster: 'A spread that widens with each level',
  beam: 'Pierces robots and shields',
  rockets: 'Seek a target, and ignore shields',
  shield: 'Takes one hit for you',
  bomb: 'Clears all shots, hurts all foes',
  life: 'One more life',
};

function legend<Kind extends string>(
  title: string,
  table: Readonly<Record<Kind, { readonly name: string }>>,
  help: Readonly<Record<Kind, string>>,
  figureOf: (kind: Kind) => string = String,
): Legend {
  const entries = kindsIn(help).map((kind) => ({
    figure: figureOf(kind),
    name: table[kind].name,
    text: help[kind],
  }));
  return { kind: 'legend', title, entries };
}

const ROBOT_LEGEND = legend('Robots', ROBOTS, ROBOT_HELP);
const ENEMY_FIRE = { figure: SHOT_FIGURE, name: 'Enemy fire', text: 'Dodge it; graze it for your combo' };

export const HELP: Cartridge['help'] = {
  aim: [
    'Shoot the robots, and touch nothing but pickups. Only the middle of your hero can be hurt.',
    'Classic goes on until your lives are gone. A boss that gets past costs 10 points.',
    'Onslaught has five stages to win. Kill up close and graze shots to raise your combo; a marked area is about to be struck.',
  ],
  legends: [
    { ...ROBOT_LEGEND, entries: [...ROBOT_LEGEND.entries, ENEMY_FIRE] },
    legend('Pickups', PICKUPS, PICKUP_HELP, pickupFigure),
    legend("Onslaught's bosses", BOSSES, BOSS_HELP),
  ],
};

export const EFFECTS: Readonly<Record<string, EffectLook>> = {
  piercing: {
    name: PICKUPS.piercing.name,
    shortName: 'Pierce',
    symbol: '»',
    colour: PICKUP_COLOURS.piercing,
  },
};
