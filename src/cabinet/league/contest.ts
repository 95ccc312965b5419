import type { Block, Dialog } from '../../cartridge/dialog.ts';
import type { Setup } from '../../engine/game.ts';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { Run } from '../../replay/run.ts';
import { button } from '../button.ts';
import type { Window } from '../flow.ts';
import { formatMoment } from '../format.ts';
import type { Machine } from '../machine.ts';
import { CONTEST_ADDRESS } from '../server-address.ts';
import type { Contest } from './api.ts';
import type { League } from './league.ts';
import { contestBoard, SharedTable } from './shared-table.ts';

const MS_PER_MINUTE = 60_000;
const COUNTDOWN_MINUTES = 120;

function begin(league: League, machine: Machine, id: string, setup: Setup): void {
  const own = machine.nextSetup();
  const session = league.flow.begin(machine, new Run(machine.game, setup));
  // A contest leaves the player's choice of mode and files alone.
  machine.follow(own);
  session.occasion = 'Contest';
  session.rematch = () => begin(league, machine, id, setup);
  league.enterContest(id, machine.game.id, { board: session.board, seed: setup.seed });
}

async function play(league: League, { id, game }: Contest): Promise<void> {
  const [machine, { setup, open }] = await Promise.all([
    league.flow.machineFor(game),
    league.api.contest(id),
  ]);
  if (!open) {
    await league.refresh();
    throw new Refusal('That contest has closed.');
  }
  begin(league, machine, id, resolveSetup(machine.game, setup));
}

function timeUntil(closes: string): string {
  const minutes = Math.ceil((Date.parse(closes) - Date.now()) / MS_PER_MINUTE);
  return minutes > 0 && minutes <= COUNTDOWN_MINUTES ? `, in ${minutes} min` : '';
}

function particularsOf({ title, mode, closes, open }: Contest, machine: Machine): Block[] {
  const closing = `${open ? 'Closes' : 'Closed'} ${formatMoment(new Date(closes))}${open ? timeUntil(closes) : ''}`;
  return [
    { kind: 'text', text: title, tone: 'heading' },
    { kind: 'text', text: `${machine.listing.name}, ${machine.modeName(mode)}` },
    { kind: 'text', text: closing, tone: open ? 'good' : 'warning' },
    {
      kind: 'text',
      text: 'Everyone plays the same seed, as often as they like. Your best run to finish before it closes counts.',
      tone: 'muted',
    },
  ];
}

export function contestWindow(league: League, firstId: string): Window {
  const { flow, api } = league;
  const table = new SharedTable(league);
  let shown = firstId;
  /** A link may name one that closed too long ago to be listed. */
  let linked: Contest | undefined;
  let fault: string | undefined;
  flow.attempt(async () => {
    try {
      linked = await api.contest(firstId);
    } catch (error) {
      fault = reasonOf(error);
    }
  });

  function describe(): Dialog {
    const contests = new Map(
      [...(linked ? [linked] : []), ...league.contests].map((known) => [known.id, known]),
    );
    const contest = contests.get(shown);
    const machine = contest && flow.machines.get(contest.game);
    const mode = machine?.game.modes.find(({ id }) => id === contest?.mode);
    const frame = { id: 'contest', title: 'Contest', size: 'large', close: flow.close } as const;
    const close = button('Close', flow.close);
    if (!contest || !machine || !mode) {
      const waiting = machine ? 'This contest needs a newer Pentacade.' : 'Asking the server...';
      const text = fault ? `This contest cannot be shown: ${fault}.` : waiting;
      return { ...frame, id: 'no contest', blocks: [{ kind: 'text', text }], buttons: [close] };
    }
    const link = `${api.server}#/${CONTEST_ADDRESS}${contest.id}`;
    const copy = (): void => flow.attempt(async () => flow.notify(await flow.host.copy(link)));
    const options = [...contests.values()].map(({ id, title, open }) => ({
      id,
      label: open ? title : `${title} (closed)`,
    }));
    const choose = (id: string): void => {
      shown = id;
    };
    const tabs = {
      kind: 'choice',
      shape: 'tabs',
      id: 'which',
      label: 'Contest',
      options,
      chosen: shown,
      choose,
    } as const;
    return {
      ...frame,
      header: options.length > 1 ? tabs : undefined,
      aside: particularsOf(contest, machine),
      blocks: table.blocks(contestBoard(contest.id), mode.ranking),
      buttons: [
        button('Play', () => flow.attempt(() => play(league, contest)), {
          isPrimary: true,
          icon: 'play',
          isDisabled: !contest.open,
        }),
        button('Copy Link', copy),
        close,
      ],
      focus: contest.open ? 'Play' : 'Close',
    };
  }

  return {
    get address(): string {
      return CONTEST_ADDRESS + shown;
    },
    describe,
  };
}
