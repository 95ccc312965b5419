// Three days of two people's play, the same at either host, which leave some of everything in its storage.
import { type Day, dailySeed, dayAt } from '../../src/replay/daily.ts';
import type { Owner } from '../../test/frozen/release.ts';
import { CONFIG, LAYOUT, levelSet, ORIGINAL_SCORES, type Recipe, runFile, settingsFile } from './props.ts';
import type { Seat } from './seat.ts';

export const TODAY = dayAt(Date.parse('2030-01-31'));
const STREAK_DAYS = 3;
/** Files are loaded from a run of a game that waits, and saves nothing until a move is made. */
const WAITING_GAME = 'lolo';
/** The seed of a maze whose last step is to the right. */
const EXIT_TO_THE_RIGHT = 3;

export interface Cast {
  readonly first: string;
  readonly second: string;
  /** Tells this host's runs from the other's, since a server takes a run only once. */
  readonly hand: number;
}

async function load(seat: Seat, name: string, bytes: Uint8Array): Promise<void> {
  await seat.press('F10');
  await seat.click('Load');
  await seat.choose(name, bytes);
}

async function takeUp(seat: Seat, recipe: Recipe): Promise<void> {
  await load(seat, 'run.replay', await runFile({ ...recipe, stepsLeft: 1 }));
  await seat.see('Paused');
  await seat.press('Enter');
}

function signIn(seat: Seat, day: Day, name: string): Promise<void> {
  return seat.visit({ day }, async () => {
    await seat.type('p');
    await seat.see('Who is playing?');
    await seat.type(name);
    await seat.press('Enter');
  });
}

async function playDailies(seat: Seat, { first, hand }: Cast): Promise<void> {
  const [firstDay, secondDay] = [TODAY - 2, TODAY - 1];
  await signIn(seat, firstDay, first);
  await seat.visit({ day: firstDay, game: WAITING_GAME }, async () => {
    await takeUp(seat, { game: 'last-stand', seed: dailySeed('last-stand', firstDay), hand });
    await seat.see('Share your scores?');
    await seat.type('y');
    await seat.see('Shared board: place');
  });
  await seat.visit({ day: secondDay, game: WAITING_GAME }, async () => {
    await takeUp(seat, { game: 'bricks', seed: dailySeed('bricks', secondDay), hand });
    await seat.see('Shared board: place');
  });
}

function finishWithAHint(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await takeUp(seat, { game: 'lolo', mode: 'objective', seed: 5, bot: 'expert' });
    await seat.type('h');
    await seat.see('Unranked');
    await seat.press('Space');
    await seat.see('Play Again');
  });
}

async function playOtherGames(seat: Seat, { hand }: Cast): Promise<void> {
  await seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await takeUp(seat, { game: 'outpost', mode: 'survival', seed: 4, hand });
    await seat.see('Shared board: place');
  });
  await seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await takeUp(seat, { game: 'maze', mode: 'random', seed: EXIT_TO_THE_RIGHT, bot: 'expert' });
    await seat.hold('ArrowRight');
    await seat.see('Play Again');
  });
}

function importScores(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY, game: 'lolo' }, async () => {
    await seat.press('F10');
    await seat.click('High Scores');
    await seat.click('Import');
    await seat.choose('highscores.json', ORIGINAL_SCORES);
    await seat.see('Added 1 score');
  });
}

/** It leaves a save that holds its ghost. */
function beginRace(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await load(seat, 'rival.replay', await runFile({ game: 'last-stand', seed: 6 }));
    await seat.see('against its ghost');
    await seat.type('r');
    await seat.see('Tied');
    await seat.hold('Space');
    await seat.see(/Ahead|Behind/);
    await seat.press('Escape');
    await seat.see('Paused');
  });
}

/** The library then keeps the config with the layout. */
function openOnAConfig(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await load(seat, 'short.json', CONFIG);
    await seat.see('Launch');
    await load(seat, 'steps.txt', LAYOUT);
    await seat.see('Steps');
  });
}

function enterContest(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY }, async () => {
    await seat.see('Contest on now');
    await seat.type('c');
    await seat.see("Show bots' runs");
    await seat.press('Enter');
    await seat.see('0:00.0');
    await seat.hold('ArrowRight');
    await seat.see('Contest: place');
  });
}

/** It leaves a level in the library, progress through it, a save, and how far that save had come. */
function playOwnLevels(seat: Seat): Promise<void> {
  return seat.visit({ day: TODAY, game: WAITING_GAME }, async () => {
    await load(seat, 'Trials', levelSet());
    await seat.click('Fuse');
    await seat.see('Launch');
    await seat.press('Space');
    await seat.see('Garden');
    await seat.press('F10');
    await seat.click('Save');
    await seat.see('Paused');
  });
}

export async function playStory(seat: Seat, cast: Cast): Promise<Owner> {
  await playDailies(seat, cast);
  await finishWithAHint(seat);
  await playOtherGames(seat, cast);
  await importScores(seat);
  await beginRace(seat);
  await enterContest(seat);
  await openOnAConfig(seat);
  await playOwnLevels(seat);
  await signIn(seat, TODAY, cast.second);
  await seat.visit({ day: TODAY, game: WAITING_GAME, isOffline: true }, async () => {
    await takeUp(seat, { game: 'last-stand', seed: dailySeed('last-stand', TODAY), hand: cast.hand });
    await seat.see('To be sent later');
  });
  // The settings come last, since one of them makes runs unranked.
  await seat.visit({ day: TODAY, game: WAITING_GAME, isOffline: true }, async () => {
    await load(seat, 'settings.pentacade', settingsFile());
    await seat.see('Added');
  });
  return { player: cast.second, streakDays: STREAK_DAYS, waitingFor: 'boards/last-stand/classic' };
}
