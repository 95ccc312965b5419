// What the companion teaches on the first planet, in the words of each device.
import type { Device } from '../../cartridge/controls.ts';
import { DIRECTIONS, seatAction } from '../../steering/steering.ts';
import { COMPANION_SEAT, ZAP } from './actions.ts';
import { canAfford } from './rules/crafting.ts';
import { CRAFTED_KINDS, MATERIALS, type Materials, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';

type KeyLabel = (action: string) => string;

/** Its words, once its moment has come. */
type Lesson = (world: World, key: KeyLabel, device: Device) => string | false | undefined;

function total(materials: Materials): number {
  return MATERIALS.reduce((sum, material) => sum + materials[material], 0);
}

const fighting: Lesson = ({ phase }, key, device) => {
  if (phase !== 'landing') return undefined;
  if (device === 'touch') return 'Your blaster aims itself. To aim it yourself, drag on the right.';
  return `Your blaster aims itself. ${key('strike')} strikes, ${key('dodge')} dodges.`;
};

const flying: Lesson = ({ mode }, key, device) => {
  if (mode !== 'coop') return undefined;
  if (device === 'touch') return 'Player 2: fly me with a gamepad or a keyboard.';
  const keys = DIRECTIONS.map((way) => key(seatAction(way, COMPANION_SEAT))).join('');
  return `Player 2: fly me with ${device === 'pad' ? 'the stick' : keys}, and zap with ${key(ZAP)}.`;
};

const drops: Lesson = ({ counts }, key, device) => {
  if (total(counts.dropped) === 0 || total(counts.fetched) > 0) return undefined;
  const how = device === 'touch' ? 'Go there and tap Use' : `Use it now with ${key('interact')}`;
  return `A drop! ${how}, or leave it for me to fetch.`;
};

const crafting: Lesson = ({ counts, stock }, key, device) =>
  counts.laboratoryVisits === 0 &&
  CRAFTED_KINDS.some((kind) => canAfford(stock, kind)) &&
  `We can craft now! ${device === 'touch' ? 'Tap' : 'Press'} ${key('interact')} at the laboratory.`;

const theBelt: Lesson = ({ belt }, key, device) => {
  const kind = CRAFTED_KINDS.find((crafted) => belt[crafted] > 0);
  if (!kind) return undefined;
  const how: Record<Device, string> = {
    keys: `Press ${key(kind)} when you need it`,
    pad: `Choose it with ${key('next-slot')}, use it with ${key('use-slot')}`,
    touch: 'Tap it when you need it',
  };
  return `${POWER_UPS[kind].name} is on your belt. ${how[device]}.`;
};

export const LESSONS: readonly Lesson[] = [
  fighting,
  flying,
  drops,
  ({ counts }) => total(counts.fetched) === 1 && 'What I fetch goes into our stock, to craft with.',
  crafting,
  ({ orders }) => orders.length > 0 && 'I will make that, and bring it to your belt.',
  theBelt,
  ({ phase }, key) =>
    phase === 'cleared' && `Craft what you can, then board the ship with ${key('interact')}.`,
];
