import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Block, Button, Dialog, Text } from '../../cartridge/dialog.ts';
import type { Ranking } from '../../engine/game.ts';
import { button } from '../button.ts';
import { loadAllScores, streakAfter } from '../daily/standing.ts';
import { toDaily } from '../daily/window.ts';
import type { Flow, Window } from '../flow.ts';
import { formatGap, formatResult, resultLabel } from '../format.ts';
import { highestLevel } from '../logbook.ts';
import { restart, toTitle, tryAgain } from '../moves.ts';
import { isRanked, type ScoreEntry } from '../scores.ts';
import { shortSeed } from '../seed.ts';
import type { Session } from '../session.ts';
import { GAME_OVER_ADDRESS } from './addresses.ts';
import { besideShared } from './beside-shared.ts';
import { highScoresWindow } from './high-scores.ts';
import { watchButton } from './score-replays.ts';
import { scoreTable } from './score-table.ts';

const TITLES = { won: 'You Win!', lost: 'Game Over' };

export function gameOverWindow(flow: Flow, session: Session, entry: ScoreEntry): Window {
  const { machine, run } = session;
  const { ranking } = run.mode;
  const leave = (): void => toTitle(flow, machine);
  const isDaily = session.day !== undefined;
  flow.attempt(() => (isDaily ? loadAllScores(flow) : machine.scores.refresh()));

  const next = entry.outcome === 'won' ? nextButton(flow, session) : undefined;
  const retry = entry.outcome === 'lost' ? retryButton(flow, session) : undefined;
  const again = button('Play Again', () => tryAgain(flow, session), {
    isPrimary: !next,
    icon: 'restart',
    key: 'KeyR',
  });
  const title = machine.cartridge.endTitle?.(run.state, session.scene) ?? TITLES[entry.outcome];
  const scoresLabel = machine.cartridge.menu?.scores ?? 'High Scores';
  const scores = button(scoresLabel === title ? 'All Boards' : scoresLabel, () =>
    flow.open(highScoresWindow(flow, machine)),
  );

  const reseed = button('New Seed', () => {
    machine.chooseSeed(shortSeed());
    restart(flow, machine);
  });

  const another = entry.board.seed === undefined ? scores : reseed;
  const dailies = button('Dailies', () => toDaily(flow));

  const watch = (score: ScoreEntry): Button => watchButton(flow, machine, score);

  const withShared = besideShared(flow, machine, entry);

  function describe(): Dialog {
    const ranked = machine.scores.ranked(entry.board, ranking);
    // As the board has it, since it may have been given a name by now.
    const replay = ranked
      .filter(({ id }) => id === entry.id)
      .map((signed) => ({ ...watch(signed), id: 'Watch' }));
    const table = scoreTable(machine.cartridge, ranked, ranking, { markedId: entry.id, buttonOf: watch });
    return {
      id: 'over',
      title,
      size: 'large',
      aside: [
        ...resultBlocks(session, entry),
        ...(session.rival ? [againstGhost(session.rival.lead, ranking)] : []),
        againstBest(entry, ranked, ranking),
        ...(flow.league?.newsOf(entry) ?? []),
        ...(run.game.clock === 'ticks' && !ranking.needsWin ? [reached(entry, ranked)] : []),
        ...(isDaily ? [streakAfter(flow, machine, entry)] : []),
      ],
      blocks: withShared(entry.board, [table, ...partsOf(machine.cartridge, entry, ranking)]),
      buttons: [
        ...(next ? [next, again] : [again, isDaily ? dailies : (retry ?? another)]),
        ...replay,
        button('Main Menu', leave),
      ],
      focus: (next ?? again).id,
      close: leave,
    };
  }
  return { address: GAME_OVER_ADDRESS, describe };
}

/** How the run ended, and its result in large figures. */
export function resultBlocks({ machine, run, scene }: Session, { result }: ScoreEntry): Block[] {
  const { ranking } = run.mode;
  return [
    { kind: 'text', text: machine.cartridge.verdict(run.state, scene), tone: 'heading' },
    { kind: 'headline', caption: resultLabel(ranking), value: formatResult(result, ranking) },
  ];
}

/** Where the run was one of a sequence, such as a puzzle, and there is another after it. */
function nextButton(flow: Flow, { machine, run: { mode, setup } }: Session): Button | undefined {
  const wordings = machine.cartridge.modes[mode.id]?.options ?? {};
  const option = mode.options.find(({ id }) => wordings[id]?.isSequence);
  if (!option || setup.content !== undefined) return undefined;
  const value = (setup.options[option.id] ?? option.default) + 1;
  if (value > option.max) return undefined;
  const goOn = (): void => {
    machine.chooseOption(option.id, value);
    restart(flow, machine);
  };
  return button(`Next ${wordings[option.id]?.label}`, goOn, { isPrimary: true, icon: 'play' });
}

/** Where a run through a course was lost beyond the level that it began at. */
function retryButton(flow: Flow, { machine, run: { setup, state } }: Session): Button | undefined {
  const course = machine.cartridge.courseOf?.(setup);
  if (!course) return undefined;
  const reached = course.reachedIn(state);
  if (reached === course.reachedIn(machine.game.start(setup))) return undefined;
  const practise = (): void => {
    machine.follow({ ...setup, options: { ...setup.options, [course.option]: reached } });
    restart(flow, machine);
  };
  return button('Retry Level', practise);
}

function partsOf({ resultParts }: Cartridge, entry: ScoreEntry, ranking: Ranking): Text[] {
  if (!resultParts) return [];
  const parts = resultParts.map(({ title, textOf }) => `${title} ${textOf(entry)}`);
  const result = `${resultLabel(ranking)} ${formatResult(entry.result, ranking)}`;
  return [{ kind: 'text', text: `This run:\n${[...parts, result].join(', ')}`, tone: 'good' }];
}

function reached({ progress, level }: ScoreEntry, ranked: readonly ScoreEntry[]): Text {
  const highest = level === undefined ? '' : `\nHighest level: ${highestLevel(ranked)}`;
  return { kind: 'text', text: `Reached: ${progress}${highest}`, tone: 'muted' };
}

function againstGhost(lead: number, ranking: Ranking): Text {
  const gap = formatResult(Math.abs(lead), ranking);
  if (lead > 0) return { kind: 'text', text: `You beat the ghost by ${gap}!`, tone: 'good' };
  return { kind: 'text', text: lead === 0 ? 'A tie with the ghost.' : `The ghost won by ${gap}.` };
}

function againstBest(entry: ScoreEntry, ranked: readonly ScoreEntry[], ranking: Ranking): Text {
  if (!isRanked(entry, ranking)) return { kind: 'text', text: 'Only a win is ranked.', tone: 'warning' };
  if (entry.board.assisted)
    return { kind: 'text', text: 'Unranked: listed apart from ranked runs.', tone: 'warning' };
  const rival = ranked.find(({ id }) => id !== entry.id);
  if (!rival) return { kind: 'text', text: 'The first score here!', tone: 'good' };
  const best = formatResult(rival.result, ranking);
  const gap = formatGap(entry.result, rival.result, ranking);
  if (rival.result === entry.result)
    return { kind: 'text', text: `Level with the best, ${best}.`, tone: 'good' };
  if (ranked[0] === rival) return { kind: 'text', text: `${gap} behind the best, ${best}.` };
  return { kind: 'text', text: `New best! It was ${best}.`, tone: 'good' };
}
