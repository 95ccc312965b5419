import type { Listing } from '../../cartridge/cartridge.ts';
import type { Button, Challenge, Dialog } from '../../cartridge/dialog.ts';
import { type Day, dailySetup, dayAt, dayName } from '../../replay/daily.ts';
import { Run } from '../../replay/run.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult } from '../format.ts';
import type { Machine } from '../machine.ts';
import { toLobby } from '../moves.ts';
import { resumeSave } from '../resume.ts';
import type { Save } from '../saves.ts';
import type { ScoreEntry } from '../scores.ts';
import { DAILY_ADDRESS } from '../windows/addresses.ts';
import { raceButton, watchButton } from '../windows/score-replays.ts';
import { bestOfDay } from './record.ts';
import { saveOfDay } from './save.ts';
import { dailyStanding } from './standing.ts';

export function toDaily(flow: Flow): void {
  toLobby(flow);
  flow.open(dailyWindow(flow));
}

/** It opens over the lobby, which loads every game. */
export function dailyWindow(flow: Flow): Window {
  function describe(): Dialog {
    const today = dayAt(Date.now());
    const { games, progress, streak, renewal } = dailyStanding(flow);
    const challenges = games.map(({ listing }, index) =>
      challengeOf(flow, listing, today, `Digit${index + 1}`),
    );
    const rule = `One seed a game for everyone on ${dayName(today)} (UTC). ${renewal}.\nFinish any one each day to keep a streak.`;
    return {
      id: DAILY_ADDRESS,
      title: 'Daily Challenge',
      size: 'large',
      blocks: [
        { kind: 'text', text: `${progress} · ${streak}`, tone: 'heading' },
        { kind: 'challenges', challenges },
        { kind: 'text', text: rule, tone: 'muted' },
      ],
      buttons: [button('Close', flow.close)],
      focus: (challenges.find(({ result }) => result === undefined) ?? challenges[0])?.play.id,
      close: flow.close,
    };
  }
  return { address: DAILY_ADDRESS, describe };
}

function challengeOf(flow: Flow, listing: Listing, day: Day, key: string): Challenge {
  const machine = flow.machines.get(listing.id);
  const best = machine && bestOfDay(machine, day);
  const save = machine && saveOfDay(machine, day);
  const label = save ? 'Continue' : 'Play';
  const press = (): void => flow.attempt(() => playDaily(flow, listing, day));
  return {
    name: listing.name,
    colour: listing.accent,
    note: machine ? noteOf(machine, best, save) : '',
    result: best && formatResult(best.result, machine.game.modes[0].ranking),
    play: button(label, press, { id: `daily ${listing.id}`, icon: 'play', key, isPrimary: !best }),
    extras: best ? replayButtons(flow, machine, best) : [],
  };
}

function noteOf(machine: Machine, best: ScoreEntry | undefined, save: Save | undefined): string {
  const [{ id, ranking }] = machine.game.modes;
  if (save) return `Saved: ${save.progress}`;
  if (best) return `Best by ${best.name}`;
  return ranking.needsWin ? `${machine.modeName(id)}; only a win counts` : machine.modeName(id);
}

function replayButtons(flow: Flow, machine: Machine, best: ScoreEntry): Button[] {
  const { id } = machine.game;
  return [
    { ...watchButton(flow, machine, best), id: `watch ${id}` },
    { ...raceButton(flow, machine, best), id: `race ${id}`, label: 'Race' },
  ];
}

/** Any other saved run stays saved. */
async function playDaily(flow: Flow, listing: Listing, day: Day): Promise<void> {
  const machine = await flow.machineOf(listing);
  await machine.saves.refresh();
  const save = saveOfDay(machine, day);
  if (save && (await resumeSave(flow, machine, save))) return;
  flow.begin(machine, new Run(machine.game, dailySetup(machine.game, day)));
}
