import { expect, test } from 'vitest';
import { overlaps } from '../../../engine/broad-phase.ts';
import { createRandom, pick, randomBetween } from '../../../engine/random.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { FIELD } from './field.ts';
import { lastStand } from './game.ts';
import { robotGrid } from './robot-grid.ts';
import { ROBOTS } from './robot-kinds.ts';
import { spawnRobot } from './spawn.ts';
import { BULLETS } from './weapons.ts';

test.each([0, 20])('with %i bullets in the air, it finds just the robots that a box overlaps', (bullets) => {
  const random = createRandom(1);
  const anywhere = () => ({
    x: randomBetween(random, 0, FIELD.width),
    y: randomBetween(random, 0, FIELD.height),
  });
  const state = lastStand.start(resolveSetup(lastStand, { seed: 1 }));
  for (let robot = 0; robot < 60; robot++) spawnRobot(state, pick(random, Object.keys(ROBOTS)), anywhere());
  robotGrid.fill({ ...state, bullets: Array(bullets) });
  for (let search = 0; search < 100; search++) {
    const place = anywhere();
    const found = robotGrid.overlapping(place, BULLETS.beam).toSorted((one, other) => one.id - other.id);
    expect(found).toEqual(
      state.robots.filter((robot) => overlaps(place, BULLETS.beam, robot, ROBOTS[robot.kind])),
    );
  }
});
