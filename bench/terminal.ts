// The built program in a real pseudo-terminal of 80x24, in truecolour.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WHITE } from '../src/draw/palette.ts';
import { KEYS, type TerminalOptions, type TerminalSession } from '../test/support/terminal.ts';
import { TerminalScreen } from '../test/support/terminal-screen.ts';
import { type Figure, median, percentile } from './figure.ts';
import {
  bytesASecond,
  bytesOf,
  inKilobytes,
  NINVADERS,
  playInvaders,
  record,
  withSession,
} from './terminal-sessions.ts';

const CLASSIC: TerminalOptions = { args: ['play', 'bricks', '--seed', '1'] };
/** Shown in the first frame of play, and in no frame before it. */
const STATUS_WORD = 'Score';
const FIELD_COLUMNS = 72;
const PADDLE_ROW = 22;

const STARTS = 9;
const PLAY_MS = 30_000;
const RIVAL_MS = 10_000;
const PAUSE_MS = 3000;
const SETTLE_MS = 500;
const SWEEPS = 12;
/** The paddle travels this long one way without meeting a wall. */
const SWEEP_MS = 330;
const KEY_REPEAT_MS = 33;
const KEY_PRESSES = 60;
/** No multiple of a frame, so that the presses fall all over it. */
const KEY_GAP_MS = 157;

const TARGET = { framesASecond: 60, shareOfRival: 1 / 5, keyMs: 25, timesBareNode: 3, megabytes: 100 };
/** Counting writes over a few seconds is no finer than this. */
const FRAME_TOLERANCE = 1;

function withClassic<Result>(use: (session: TerminalSession) => Promise<Result>): Promise<Result> {
  return withSession(CLASSIC, async (session) => {
    await session.waitFor(STATUS_WORD);
    await sleep(SETTLE_MS);
    return use(session);
  });
}

/** Plays by sight: keeps the paddle under the lowest ball, and launches and fires whenever it can. */
function playBricks(session: TerminalSession, count: number): void {
  if (count % 10 === 0) session.send(' w');
  for (let y = PADDLE_ROW - 1; y > 0; y--) {
    for (let x = 0; x < FIELD_COLUMNS; x++) {
      const { char, ink, paper } = session.cell(x, y);
      if (paper !== WHITE && (ink !== WHITE || char === ' ')) continue;
      session.moveMouse(x, PADDLE_ROW);
      return;
    }
  }
}

async function measurePlay(): Promise<Figure[]> {
  const rival = existsSync(NINVADERS)
    ? await withSession({ command: [NINVADERS] }, (session) =>
        bytesASecond(session, RIVAL_MS, (count) => playInvaders(session, count)),
      )
    : undefined;
  return withClassic(async (session) => {
    const rate = await bytesASecond(session, PLAY_MS, (count) => playBricks(session, count));
    const score = Number(/Score (\d+)/.exec(session.text())?.[1]);
    const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(session.pid)]));
    const megabytes = (kibibytes * 1024) / 1e6;
    // Only a run that is still going can be paused, so this also shows that all of the time was play.
    session.send('p');
    await session.waitFor('Continue');
    await sleep(SETTLE_MS);
    const paused = bytesOf(await record(session, () => sleep(PAUSE_MS)));
    return [
      rateFigure(rate, rival, score),
      { name: 'Terminal: written while paused', value: `${paused} bytes`, target: 'none', met: paused === 0 },
      {
        name: 'Terminal: memory after play',
        value: `${megabytes.toFixed(0)} MB`,
        target: `under ${TARGET.megabytes} MB`,
        met: megabytes < TARGET.megabytes,
      },
    ];
  });
}

function rateFigure(rate: number, rival: number | undefined, score: number): Figure {
  const name = `Terminal: written in play (${score} points in ${PLAY_MS / 1000} s)`;
  if (rival === undefined) return { name, value: `${inKilobytes(rate)} (no ${NINVADERS} to compare with)` };
  const target = `at most a fifth of ninvaders' ${inKilobytes(rival)}`;
  return { name, value: inKilobytes(rate), target, met: rate <= rival * TARGET.shareOfRival };
}

/** A frame in which nothing changed is not written, so the paddle is kept moving while writes are counted. */
async function measureFrames(session: TerminalSession): Promise<Figure> {
  const start = performance.now();
  const writes = await record(session, async () => {
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let held = 0; held < SWEEP_MS; held += KEY_REPEAT_MS) {
        session.send(sweep % 2 === 0 ? KEYS.right : KEYS.left);
        await sleep(KEY_REPEAT_MS);
      }
    }
  });
  const rate = (writes.length * 1000) / (performance.now() - start);
  const met = rate >= TARGET.framesASecond - FRAME_TOLERANCE;
  return {
    name: 'Terminal: frames a second',
    value: rate.toFixed(1),
    target: `${TARGET.framesASecond}`,
    met,
  };
}

/** From a key to the arrival of the write that moves a resting paddle. */
async function measureKeys(session: TerminalSession): Promise<Figure> {
  const delays: number[] = [];
  const mirror = new TerminalScreen(80, 24);
  let mirrored = 0;
  for (let press = 0; press < KEY_PRESSES; press++) {
    await mirror.show(session.output.slice(mirrored));
    mirrored = session.output.length;
    const resting = mirror.lines()[PADDLE_ROW];
    const sentMs = performance.now();
    const writes = await record(session, async () => {
      session.send(press % 2 === 0 ? KEYS.right : KEYS.left);
      await sleep(KEY_GAP_MS);
    });
    let shownMs = Number.POSITIVE_INFINITY;
    for (const { atMs, text } of writes) {
      await mirror.show(text);
      mirrored += text.length;
      if (mirror.lines()[PADDLE_ROW] !== resting) shownMs = Math.min(shownMs, atMs);
    }
    delays.push(shownMs - sentMs);
    session.send(KEYS.down);
    await sleep(KEY_GAP_MS);
  }
  const delay = percentile(delays, 95);
  const target = `within ${TARGET.keyMs} ms`;
  return {
    name: 'Terminal: key to screen, p95',
    value: `${delay.toFixed(1)} ms`,
    target,
    met: delay <= TARGET.keyMs,
  };
}

async function timeToStatusWord(options: TerminalOptions): Promise<number> {
  const start = performance.now();
  return withSession(options, async (session) => {
    const writes = await record(session, () => session.waitFor(STATUS_WORD));
    return (writes.find(({ text }) => text.includes(STATUS_WORD))?.atMs ?? performance.now()) - start;
  });
}

/** The two take turns, so that a busy moment slows both. */
async function measureStart(): Promise<Figure> {
  const bare: number[] = [];
  const ours: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    bare.push(await timeToStatusWord({ command: [process.execPath, '-p', `'${STATUS_WORD}'`] }));
    ours.push(await timeToStatusWord(CLASSIC));
  }
  const times = median(ours) / median(bare);
  return {
    name: 'Terminal: first frame',
    value: `${median(ours).toFixed(0)} ms, ${times.toFixed(1)} times a bare Node start`,
    target: `within ${TARGET.timesBareNode} times`,
    met: times <= TARGET.timesBareNode,
  };
}

export async function measure(): Promise<Figure[]> {
  return [
    await withClassic(measureFrames),
    ...(await measurePlay()),
    await withClassic(measureKeys),
    await measureStart(),
  ];
}
