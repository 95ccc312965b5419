// Each game's busiest scene, as the built program shows it in a pseudo-terminal of 80x24.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ticksIn } from '../src/engine/time.ts';
import { decodeReplay } from '../src/replay/file.ts';
import { KEYS, type TerminalOptions, type TerminalSession } from '../test/support/terminal.ts';
import { replayPathOf, SCENES, type Scene } from '../test/support/terminal-scenes.ts';
import { type Figure, mean, median, percentile } from './figure.ts';
import {
  bytesASecond,
  inKilobytes,
  NINVADERS,
  playInvaders,
  record,
  withSession,
} from './terminal-sessions.ts';

const WATCHED_SECONDS = 10;
const MS_PER_SECOND = 1000;
const LOADING_MS = 120_000;
/** What the right arrow skips in a replay. */
const SKIP = { ticks: ticksIn(5), turns: 5 };
/** Linux counts processor time in these. */
const JIFFIES_PER_SECOND = 100;

const SLOW_LINK = { bytesASecond: 20_000, settlingMs: 6000 };
/** A button in the bottom row, which lights up under the mouse, and a place where there is none. */
const BUTTON = { x: 0, y: 23 };
const ELSEWHERE = { x: 40, y: 0 };
/** No multiple of a frame. */
const POINTING_GAP_MS = 157;
const POINTINGS = 40;

interface Load {
  readonly rate: number;
  readonly busiestSecond: number;
  /** Of one core. Not a number where there is no /proc. */
  readonly processorShare: number;
}

function processorSecondsOf({ pid }: TerminalSession): number {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return Number.NaN;
  const [user, system] = readFileSync(path, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
  return (Number(user) + Number(system)) / JIFFIES_PER_SECOND;
}

async function loadOf(
  session: TerminalSession,
  turn: (count: number) => void = () => undefined,
): Promise<Load> {
  const [startMs, before] = [performance.now(), processorSecondsOf(session)];
  const rates: number[] = [];
  let turns = 0;
  while (rates.length < WATCHED_SECONDS)
    rates.push(await bytesASecond(session, MS_PER_SECOND, () => turn(turns++)));
  const seconds = (performance.now() - startMs) / MS_PER_SECOND;
  const processorShare = (processorSecondsOf(session) - before) / seconds;
  return { rate: mean(rates), busiestSecond: Math.max(...rates), processorShare };
}

function describe({ rate, busiestSecond, processorShare }: Load): string {
  const share = Number.isNaN(processorShare) ? '' : `, ${(100 * processorShare).toFixed(1)}% of a core`;
  return `${inKilobytes(rate)}, busiest second ${inKilobytes(busiestSecond)}${share}`;
}

function watch<Result>(
  scene: Scene,
  options: TerminalOptions,
  use: (session: TerminalSession) => Promise<Result>,
): Promise<Result> {
  const path = replayPathOf(scene);
  const skips =
    (decodeReplay(readFileSync(path)).ticks * scene.share) / SKIP[scene.game === 'lolo' ? 'turns' : 'ticks'];
  return withSession({ ...options, args: ['replay', path] }, async (session) => {
    await session.waitFor('1x', LOADING_MS);
    // The change of speed comes last, and so shows that the skipping is done.
    session.send(` ${KEYS.right.repeat(Math.floor(skips))}${KEYS.up}`);
    await session.waitFor('2x', LOADING_MS);
    session.send(`${KEYS.down} `);
    await session.waitFor('1x');
    return use(session);
  });
}

/** From each move of the mouse until the button's colour has changed on the screen. */
async function pointingDelays(session: TerminalSession): Promise<number[]> {
  const delays: number[] = [];
  const paper = (): number => session.cell(BUTTON.x, BUTTON.y).paper;
  for (let count = 0; count < POINTINGS; count++) {
    const [before, sentMs] = [paper(), performance.now()];
    const { x, y } = count % 2 === 0 ? BUTTON : ELSEWHERE;
    session.moveMouse(x, y);
    await session.waitUntil(() => paper() !== before, 'the button to change');
    delays.push(performance.now() - sentMs);
    await sleep(POINTING_GAP_MS);
  }
  return delays;
}

async function overSlowLink(session: TerminalSession): Promise<string> {
  await sleep(SLOW_LINK.settlingMs);
  const startMs = performance.now();
  const delays: number[] = [];
  const writes = await record(session, async () => delays.push(...(await pointingDelays(session))));
  const frames = (writes.length * MS_PER_SECOND) / (performance.now() - startMs);
  const delay = `${median(delays).toFixed(0)} ms, p95 ${percentile(delays, 95).toFixed(0)} ms`;
  return `${frames.toFixed(0)} changed frames a second, input to screen ${delay}, colours: ${session.cell(1, 0).depth}`;
}

async function measureScene(scene: Scene, rival: Load | undefined): Promise<Figure[]> {
  const full = await watch(scene, {}, loadOf);
  const fewer = await watch(scene, { env: { COLORTERM: undefined } }, loadOf);
  const verdict = rival && { target: `under ${inKilobytes(rival.rate)}`, met: fewer.rate < rival.rate };
  return [
    { name: `${scene.name}: 24-bit`, value: describe(full) },
    { name: '  256 colours', value: describe(fewer), ...verdict },
    { name: '  at 20 kB/s', value: await watch(scene, SLOW_LINK, overSlowLink) },
  ];
}

export async function measure(): Promise<Figure[]> {
  const rival = existsSync(NINVADERS)
    ? await withSession({ command: [NINVADERS] }, (session) =>
        loadOf(session, (count) => playInvaders(session, count)),
      )
    : undefined;
  const figures: Figure[] = [{ name: 'ninvaders', value: rival ? describe(rival) : 'not installed' }];
  for (const scene of SCENES) figures.push(...(await measureScene(scene, rival)));
  return figures;
}
