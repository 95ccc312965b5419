// Runs the shortest way through School is a Maze, and throws a pencil at any professor who is in it.
//
//     pentacade sim maze --bot examples/maze.js --mode semester --runs 10
//     pentacade play maze --bot examples/maze.js

const TILE = 24;
const THROW_RANGE = 4 * TILE;
const WAYS = [
  { way: 1, dx: 0, dy: -1 },
  { way: 2, dx: 1, dy: 0 },
  { way: 3, dx: 0, dy: 1 },
  { way: 4, dx: -1, dy: 0 },
];

/** @type {import('pentacade').Bot<'maze'>} */
export default function play({ floor, student }) {
  const tileOf = ({ x, y }) => Math.floor(y / TILE) * floor.columns + Math.floor(x / TILE);
  const start = tileOf(student);
  const pieces = floor.items.filter(({ kind }) => kind === 'piece');
  // Where a locked door is in the way, it fetches a puzzle piece first.
  const heading =
    firstStep(floor, student, start, floor.exits.map(tileOf)) ??
    firstStep(floor, student, start, pieces.map(tileOf));
  if (!heading) return {};

  const isFacing = student.facing === heading.way;
  const hasTarget = floor.professors.some((professor) => isAhead(professor, student, heading));
  const isInFlight = floor.pencils.some(({ isFlying }) => isFlying);
  return { way: heading.way, pencil: isFacing && hasTarget && !isInFlight ? 1 : 0 };
}

/** Searches breadth first for the nearest goal, and gives the way in which the path to it begins. */
function firstStep({ plan, columns, doors }, student, start, goals) {
  const locked = doors.filter((door) => door.pieces > student.pieces).map((door) => door.tile);
  const reached = new Map([[start, undefined]]);
  for (const [tile, first] of reached) {
    if (first && goals.includes(tile)) return first;
    for (const heading of WAYS) {
      const letter = plan.rows[Math.floor(tile / columns) + heading.dy]?.[(tile % columns) + heading.dx];
      const next = tile + heading.dy * columns + heading.dx;
      const isOpen = letter && letter !== '#' && letter !== '=' && !locked.includes(next);
      if (isOpen && !reached.has(next)) reached.set(next, first ?? heading);
    }
  }
  return undefined;
}

function isAhead(professor, student, { dx, dy }) {
  const [across, down] = [professor.x - student.x, professor.y - student.y];
  const along = across * dx + down * dy;
  const aside = Math.abs(across * dy - down * dx);
  return professor.mood !== 'defeated' && along > 0 && along < THROW_RANGE && aside < TILE / 2;
}
