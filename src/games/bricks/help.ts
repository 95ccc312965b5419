import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Legend } from '../../cartridge/dialog.ts';
import type { EffectLook } from '../../cartridge/hud.ts';
import { capitalised } from '../../formats/words.ts';
import { bossFigure, brickFigure, POWER_COLOURS, POWER_SYMBOLS, powerFigure } from './look.ts';
import type { BossId } from './rules/bosses/state.ts';
import { BOSSES } from './rules/bosses/table.ts';
import { BRICKS, type BrickKind, CLASSIC_KINDS, SET_KINDS } from './rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { CLASSIC_POWERS, POWER_IDS, POWER_UPS } from './rules/power-ups.ts';
import type { PowerId } from './rules/state.ts';
import { BRICK_WORDING, POWER_WORDING } from './wording.ts';

type Entry = Legend['entries'][number];

export const EFFECTS: Readonly<Record<string, EffectLook>> = Object.fromEntries(
  POWER_IDS.map((id) => [
    id,
    {
      name: POWER_UPS[id].name,
      shortName: POWER_WORDING[id].short,
      symbol: POWER_SYMBOLS[id],
      colour: POWER_COLOURS[id],
    },
  ]),
);

function brickEntry(kind: BrickKind): Entry {
  return { figure: brickFigure(kind), name: BRICKS[kind].name, text: BRICK_WORDING[kind].text };
}

function powerEntry(id: PowerId): Entry {
  return { figure: powerFigure(id), name: POWER_UPS[id].name, text: POWER_WORDING[id].text };
}

function bossEntry(id: BossId, text: string): Entry {
  return { figure: bossFigure(id), name: BOSSES[id].name, text };
}

/** A family that is worded alike has one line, which goes by the last word of its names. */
function legendOf(title: string, all: readonly Entry[]): Legend {
  const entries = all.flatMap((entry) => {
    const family = all.filter(({ text }) => text === entry.text);
    if (entry !== family[Math.floor(family.length / 2)]) return [];
    const surname = entry.name.slice(entry.name.lastIndexOf(' ') + 1);
    return family.length === 1 ? entry : { ...entry, name: capitalised(surname) };
  });
  return { kind: 'legend', title, entries };
}

const FURTHER_POWERS = POWER_IDS.filter((id) => !CLASSIC_POWERS.includes(id));
const { drop_interval, ufo_lives } = DEFAULT_CONFIG;

const LEGENDS: readonly Legend[] = [
  legendOf('Bricks', CLASSIC_KINDS.map(brickEntry)),
  legendOf('Power-ups', CLASSIC_POWERS.map(powerEntry)),
  legendOf('Bosses', [
    { figure: 'ufo', name: 'UFO', text: `Takes ${ufo_lives} hits, and lays shields` },
    { figure: 'bomb', name: 'Bomb', text: 'Costs a life if it hits the paddle' },
    bossEntry('queen', 'Break through her comb, and pop her drones'),
    bossEntry('serpent', 'Only its glowing tail can be hurt'),
    bossEntry('eclipse', 'Shoot through the gaps; keep out of its beam'),
  ]),
  legendOf('Bricks beyond Classic', SET_KINDS.map(brickEntry)),
  legendOf('Capsules to catch', FURTHER_POWERS.filter((id) => POWER_UPS[id].tone !== 'bad').map(powerEntry)),
  legendOf('Capsules to dodge', FURTHER_POWERS.filter((id) => POWER_UPS[id].tone === 'bad').map(powerEntry)),
];

export const HELP: Cartridge['help'] = {
  aim: [
    'Break every brick, and catch the capsules that help. Lose your last ball and you lose a life.',
    'The nearer the end of the paddle the ball lands, the wider it flies. Use that to aim.',
    `In Classic the wall drops a row every ${drop_interval} seconds, and the game is over if it reaches you. ` +
      'In Campaign and Endless, lightning comes to your help when nothing has broken for a while.',
    'An LBreakout set may seal bricks away, so once 80% of a level is cleared you may move on at no cost.',
  ],
  legends: LEGENDS,
};
