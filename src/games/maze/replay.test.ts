import { describe, expect, test } from 'vitest';
import { Arcade } from '../../cabinet/arcade.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { encodeReplay } from '../../replay/file.ts';
import { Run } from '../../replay/run.ts';
import { progressOf } from './course.ts';
import { RACE } from './replay.ts';
import { maze } from './rules/game.ts';
import { IDLE } from './rules/input.ts';
import { planOf } from './rules/scene.fixture.ts';
import { RIGHT } from './rules/ways.ts';

const TICK = 1 / 60;

/** Its prizes are behind the start, where nobody goes. */
const corridor = (middle: string) => planOf(`abcS.....${middle}...............E`);

function runOn(...plans: ReturnType<typeof planOf>[]) {
  return new Run(maze, resolveSetup(maze, { mode: 'classic', seed: 1, content: { plans } }));
}

/** The ghost runs straight to the end, throwing at whoever is in the way. */
async function raceOn(...plans: ReturnType<typeof planOf>[]) {
  const ghost = runOn(...plans);
  while (!ghost.isOver) ghost.step([{ ...IDLE, way: RIGHT, pencil: Number(ghost.ticks < 2) }]);
  const arcade = await Arcade.open();
  await arcade.cabinet.watch(encodeReplay(ghost.toReplay()));
  arcade.tap('KeyR');
  // Frames then fall between ticks, where no rounding can move a tick to the next frame.
  arcade.wait(TICK / 2, 2 / TICK);
  return arcade;
}

const leadIn = ({ play: { lead } }: Arcade) => `${lead.label} ${lead.text}`;

function leadsWhile(arcade: Arcade, isGoing: (state) => boolean) {
  const leads: string[] = [];
  while (isGoing(arcade.play.stage.state)) {
    arcade.wait(TICK);
    leads.push(leadIn(arcade));
  }
  return leads;
}

function runToTheEnd(arcade: Arcade) {
  const leads: string[] = [];
  while (arcade.play.stage.state.outcome === 'unfinished') {
    arcade.cabinet.keyDown('ArrowRight', false);
    arcade.wait(TICK);
    leads.push(leadIn(arcade));
    arcade.cabinet.keyUp('ArrowRight');
  }
  return leads;
}

const secondsOf = (lead: string) => Number.parseFloat(lead.split(' ')[1]);

describe('a race', () => {
  test('waiting before the first move costs nothing', async () => {
    const arcade = await raceOn(corridor('.'));
    arcade.wait(5);
    expect(arcade.play.stage.ghost).toMatchObject({ x: arcade.play.stage.state.student.x });
    expect(new Set([leadIn(arcade), ...runToTheEnd(arcade)])).toEqual(new Set(['Tied ']));
  });

  test('two seconds lost stay two seconds, past a piece, a door and the stairs', async () => {
    const arcade = await raceOn(corridor('*...1'), corridor('..'));
    arcade.cabinet.keyDown('ArrowRight', false);
    arcade.wait(0.5);
    arcade.cabinet.keyUp('ArrowRight');
    arcade.wait(2);
    arcade.cabinet.keyDown('ArrowRight', false);
    arcade.wait(0.25);
    expect(new Set(runToTheEnd(arcade))).toEqual(new Set(['Behind 2.00s']));
  });

  test('a lecture makes the lead run down as it goes on', async () => {
    const arcade = await raceOn(corridor('C'));
    arcade.cabinet.keyDown('ArrowRight', false);
    leadsWhile(arcade, ({ lecture }) => !lecture);
    arcade.wait(0.5);
    const lost = leadsWhile(arcade, ({ lecture }) => lecture !== null).map(secondsOf);
    expect(arcade.play.lead.label).toBe('Behind');
    expect(lost.at(-1) - lost[0]).toBeCloseTo(2.5, 1);
    expect(new Set(lost).size).toBe(lost.length);
  });

  test('the ghost is not shown from another floor', () => {
    const [ahead, behind] = [0, 1].map(() => runOn(corridor('.'), corridor('.')));
    while (ahead.state.floor.number === 1) ahead.step([{ ...IDLE, way: RIGHT }]);
    expect(RACE.placeOf(ahead.state, behind.state)).toBeUndefined();
  });
});

test('progress rises on the way to a piece that lies away from the exit', () => {
  const run = runOn(planOf('E1..S....*abc'));
  const progress = [0.4, 0.4, 0.4].map((seconds) => {
    for (let tick = 0; tick < seconds / TICK; tick++) run.step([{ ...IDLE, way: RIGHT }]);
    return progressOf(run.state);
  });
  expect(progress[1]).toBeGreaterThan(progress[0]);
  expect(progress[2]).toBeGreaterThan(progress[1]);
});
