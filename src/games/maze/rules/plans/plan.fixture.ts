import type { Plan } from './plan.ts';

export function planOf(...rows: string[]): Plan {
  return { name: 'Test', look: 'halls', isDark: false, rows };
}

/** The same floor with some letters changed into walls. */
export function withWallsFor(plan: Plan, letters: string): Plan {
  const rows = plan.rows.map((row) =>
    [...row].map((letter) => (letters.includes(letter) ? '#' : letter)).join(''),
  );
  return { ...plan, rows };
}
