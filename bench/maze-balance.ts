// How hard School is a Maze is, told by how its bots do.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { GameBots } from '../src/engine/bot.ts';
import { resolveSetup, type SetupRequest } from '../src/engine/setup.ts';
import { TICKS_PER_SECOND, ticksIn } from '../src/engine/time.ts';
import { FileFault } from '../src/formats/fault.ts';
import { bots, expertWithoutPencils } from '../src/games/maze/bot/index.ts';
import { files } from '../src/games/maze/files/index.ts';
import { type MazeTypes, maze } from '../src/games/maze/rules/game.ts';
import type { Grade } from '../src/games/maze/rules/grades.ts';
import { ITEMS, PRIZE_KINDS } from '../src/games/maze/rules/item-kinds.ts';
import { SEMESTER_FLOORS } from '../src/games/maze/rules/plans/floors.ts';
import type { Content } from '../src/games/maze/rules/plans/plan.ts';
import type { ModeId, Report } from '../src/games/maze/rules/state.ts';
import { type Figure, mean, median, tally } from './figure.ts';

const SEEDS = 100;
const SEMESTERS = 1000;
/** Without pencils the expert thinks for much longer. */
const UNARMED_SEEDS = 10;
const LONGEST_RUN_TICKS = ticksIn(60 * 60);
const NEWCOMER_SECONDS = { least: 45, most: 75 };
/** "Well above zero". */
const LEAST_RESULT_SECONDS = 15;
const WORTH_PERCENT = { least: 34, most: 90 };
const POINTS_A_FLOOR = PRIZE_KINDS.reduce((sum, kind) => sum + ITEMS[kind].points, 0);
const GRADES: readonly Grade[] = ['A+', 'A', 'B', 'C', 'D', 'F'];
const CONTEST_MAZES = new URL('../../shared/samples/micromouse/', import.meta.url);

type CreateBot = GameBots<MazeTypes>['expert'];

interface Ending {
  readonly isWon: boolean;
  readonly reports: readonly Report[];
}

function play(createBot: CreateBot, request: SetupRequest): Ending {
  const setup = resolveSetup(maze, request);
  const state = maze.start(setup);
  const bot = createBot(setup, 0);
  const ignore = (): void => undefined;
  for (let tick = 0; tick < LONGEST_RUN_TICKS && state.outcome === 'unfinished'; tick++) {
    maze.step(state, [bot.play(maze.observe(state))], ignore);
  }
  return { isWon: state.outcome === 'won', reports: state.reports };
}

function playAll(createBot: CreateBot, mode: ModeId, seeds: number): Ending[] {
  return Array.from({ length: seeds }, (_, index) => play(createBot, { mode, seed: index + 1 }));
}

function reportsOf(endings: readonly Ending[]): Report[] {
  return endings.flatMap(({ reports }) => reports);
}

function finishing(name: string, endings: readonly Ending[]): Figure {
  return tally(name, endings.filter(({ isWon }) => isWon).length, endings.length, { least: endings.length });
}

function within(name: string, value: number, unit: string, { least, most }: typeof WORTH_PERCENT): Figure {
  const met = value >= least && value <= most;
  return { name, value: `${value.toFixed(1)} ${unit}`, target: `${least} to ${most}`, met };
}

function classicResults(reports: readonly Report[]): Figure {
  const results = reports.map(({ ticks, points }) => ticks / TICKS_PER_SECOND - points);
  const best = Math.min(...results);
  return {
    name: "The expert's Classic result",
    value: `best ${best.toFixed(1)} s, median ${median(results).toFixed(1)} s`,
    target: `at least ${LEAST_RESULT_SECONDS}`,
    met: best >= LEAST_RESULT_SECONDS,
  };
}

/** The expert fetches just those that pay. */
function worthTheDetour(place: string, reports: readonly Report[]): Figure {
  const percent = (100 * mean(reports.map(({ points }) => points))) / POINTS_A_FLOOR;
  return within(`Items worth their detour in ${place}`, percent, '%', WORTH_PERCENT);
}

function lectures(name: string, reports: readonly Report[], most?: number): Figure {
  const count = reports.reduce((sum, report) => sum + report.lectures, 0);
  const value = `${count} on ${reports.length} floors`;
  return most === undefined
    ? { name, value }
    : { name, value, target: `at most ${most}`, met: count <= most };
}

function grades(name: string, reports: readonly Report[], wanted: readonly Grade[]): Figure {
  const counts = GRADES.map((grade) => ({
    grade,
    count: reports.filter((each) => each.grade === grade).length,
  }));
  const usual = GRADES[median(reports.map(({ grade }) => GRADES.indexOf(grade)))];
  return {
    name,
    value: counts.flatMap(({ grade, count }) => (count > 0 ? `${count} ${grade}` : [])).join(', '),
    target: `median ${wanted.join(' or ')}`,
    met: wanted.some((grade) => grade === usual),
  };
}

function gradesByFloor(
  who: string,
  classic: Report[],
  semester: Report[],
  wanted: readonly Grade[],
): Figure[] {
  const floors = SEMESTER_FLOORS.map((_, index) => semester.filter(({ floor }) => floor === index + 1));
  return [
    grades(`${who}'s grades in Classic`, classic, wanted),
    ...floors.map((reports, index) => grades(`${who}'s grades on floor ${index + 1}`, reports, wanted)),
  ];
}

/** Nothing, for a maze that is refused. */
function readContestMaze(name: string): Content[] {
  try {
    return [files.read([{ name, text: readFileSync(new URL(name, CONTEST_MAZES), 'utf8') }]).content];
  } catch (error) {
    if (error instanceof FileFault) return [];
    throw error;
  }
}

function contestMazes(): Figure {
  const name = 'The expert finishes contest mazes';
  if (!existsSync(CONTEST_MAZES)) return { name, value: 'not measured: no ../shared/samples/micromouse/' };
  const names = readdirSync(CONTEST_MAZES).filter((file) => file.endsWith('.txt'));
  const solvable = names.flatMap(readContestMaze);
  const won = solvable.filter((content) => play(bots.expert, { seed: 1, content }).isWon).length;
  const value = `${won} of ${solvable.length} (${names.length - solvable.length} more refused)`;
  return { name, value, target: 'all', met: won > 0 && won === solvable.length };
}

function expertFigures(): Figure[] {
  const classic = playAll(bots.expert, 'classic', SEEDS);
  const semesters = playAll(bots.expert, 'semester', SEMESTERS);
  const unarmed = (mode: ModeId): Report[] => reportsOf(playAll(expertWithoutPencils, mode, UNARMED_SEEDS));
  return [
    finishing('The expert finishes Classic', classic),
    finishing('The expert finishes Semester', semesters),
    contestMazes(),
    classicResults(reportsOf(classic)),
    worthTheDetour('Classic', reportsOf(classic)),
    worthTheDetour('Semester', reportsOf(semesters)),
    lectures("The expert's lectures in Semester", reportsOf(semesters)),
    lectures("The expert's lectures without pencils in Classic", unarmed('classic'), 0),
    // Its search is bounded, so a lecture here does not show that there was no way past.
    lectures("The expert's lectures without pencils in Semester", unarmed('semester')),
    ...gradesByFloor('The expert', reportsOf(classic), reportsOf(semesters), ['A+', 'A']),
  ];
}

function newcomerFigures(): Figure[] {
  const classic = playAll(bots.human, 'classic', SEEDS);
  const semesters = playAll(bots.human, 'semester', SEEDS);
  const seconds = median(reportsOf(classic).map(({ ticks }) => ticks / TICKS_PER_SECOND));
  return [
    finishing('The newcomer finishes Classic', classic),
    finishing('The newcomer finishes Semester', semesters),
    within("The newcomer's median Classic time", seconds, 's', NEWCOMER_SECONDS),
    lectures("The newcomer's lectures in Classic", reportsOf(classic)),
    lectures("The newcomer's lectures in Semester", reportsOf(semesters)),
    ...gradesByFloor('The newcomer', reportsOf(classic), reportsOf(semesters), ['B', 'C', 'D']),
  ];
}

export async function measure(): Promise<Figure[]> {
  return [...expertFigures(), ...newcomerFigures()];
}
