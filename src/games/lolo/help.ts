import type { Cartridge, ModeWording } from '../../cartridge/cartridge.ts';
import type { Legend } from '../../cartridge/dialog.ts';
import { tileFigure } from './look.ts';
import { MAX_TILE, MAX_TILE_VALUE } from './rules/grid.ts';
import { JOINS_PER_LIGHTNING, MODE_IDS, MODES, type ModeId, RIVAL } from './rules/modes.ts';
import { PUZZLES } from './rules/puzzles.ts';

const ABOUT: Readonly<Record<ModeId, string>> = {
  regular: `Values add up. Reach ${MAX_TILE_VALUE} for a star.`,
  make13: 'Pairs join and count up. Get to 13.',
  lucky7: 'Count up to a 7, which explodes.',
  unlimited: 'No cap: make one enormous tile.',
  objective: `${PUZZLES.length} puzzles, each with a move limit.`,
  sprint: `Regular, in ${MODES.sprint.limit} moves.`,
  duel: 'Against a friend or the bot.',
};

const OPTIONS: Partial<Record<ModeId, ModeWording['options']>> = {
  objective: {
    puzzle: {
      label: 'Puzzle',
      isSequence: true,
      nameOf: (number) => `${number}. ${PUZZLES[number - 1]?.name}`,
      aboutOf: (number) => PUZZLES[number - 1]?.about,
    },
  },
  duel: {
    rival: {
      label: 'Rival',
      nameOf: (rival) => (rival === RIVAL.bot ? 'The bot' : 'A friend'),
      aboutOf: (rival) =>
        rival === RIVAL.bot
          ? 'Take turns, and leave it nothing good. You move first.'
          : "Take turns at one board. The winner's score is kept.",
    },
  },
};

export const MODE_WORDING: Readonly<Record<string, ModeWording>> = Object.fromEntries(
  MODE_IDS.map((id) => [id, { name: MODES[id].name, about: ABOUT[id], options: OPTIONS[id] }]),
);

const LEGENDS: readonly Legend[] = [
  {
    kind: 'legend',
    title: 'Tiles',
    entries: [
      { figure: 'linked', name: 'Linked', text: 'A group that is large enough to join' },
      { figure: 'loose', name: 'Loose', text: 'Needs more neighbours of its kind' },
      { figure: tileFigure([1, 12], false), name: 'Joined', text: 'Holds the sum of its group' },
      {
        figure: tileFigure(MAX_TILE, false),
        name: 'Max tile',
        text: `Made at ${MAX_TILE_VALUE}. Joined stars explode`,
      },
      { figure: tileFigure([4, 4], true), name: 'Numbered', text: 'Make 13 and Lucky 7: a join adds 1' },
      { figure: 'goal', name: 'Goal', text: 'Make this tile, or a greater one' },
    ],
  },
  {
    kind: 'legend',
    title: 'When you are stuck',
    entries: [
      {
        figure: 'lightning',
        name: 'Lightning',
        text: `Removes any tile. One every ${JOINS_PER_LIGHTNING} joins`,
      },
    ],
  },
];

export const HELP: Cartridge['help'] = {
  aim: [
    'Choose a tile in a linked group, and the whole group joins into it. The rest fall, and new tiles drop in.',
    'Where you join matters: keep your big tiles together. The game ends when no join is left.',
    'Undo and Hint are there to learn with. Either makes the run unranked.',
  ],
  legends: LEGENDS,
};
