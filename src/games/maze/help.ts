import type { Cartridge } from '../../cartridge/cartridge.ts';
import { kindsIn } from '../../engine/kinds.ts';
import { ITEMS, PRIZE_KINDS } from './rules/item-kinds.ts';
import { PROFESSORS } from './rules/professor-kinds.ts';

export const HELP: Cartridge['help'] = {
  aim: [
    'Race to the exit. The clock starts with your first move, and your result is your time in seconds less your points: lower is better.',
    'A professor who catches you lectures you while the clock runs on. What each can see is drawn, and each has a habit.',
    'Steer with the keys, by swiping, or by clicking where to go. Turn early, and you take the first opening.',
  ],
  legends: [
    {
      kind: 'legend',
      title: 'In the school',
      entries: [
        { figure: 'exit', name: 'Exit', text: 'Stops the clock' },
        ...PRIZE_KINDS.map((kind) => ({
          figure: kind,
          name: ITEMS[kind].name,
          text: `${ITEMS[kind].points} points. Is it worth the detour?`,
        })),
        { figure: 'pencil', name: 'Pencil', text: 'Defeats a professor. Pick it up once it lands' },
        { figure: 'piece', name: ITEMS.piece.name, text: 'Collect these to open doors' },
        { figure: 'door', name: 'Locked door', text: 'Says how many pieces it needs' },
      ],
    },
    {
      kind: 'legend',
      title: 'Professors',
      entries: kindsIn(PROFESSORS).map((kind) => ({
        figure: kind,
        name: PROFESSORS[kind].name,
        text: PROFESSORS[kind].habit,
      })),
    },
  ],
};
