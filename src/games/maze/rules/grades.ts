export type Grade = 'A+' | 'A' | 'B' | 'C' | 'D' | 'F';

/** The most that each grade allows, as a share of par. Anything slower fails. */
export const GRADE_LIMITS: readonly { readonly grade: Grade; readonly shareOfPar: number }[] = [
  { grade: 'A+', shareOfPar: 0.85 },
  { grade: 'A', shareOfPar: 1 },
  { grade: 'B', shareOfPar: 1.3 },
  { grade: 'C', shareOfPar: 1.7 },
  { grade: 'D', shareOfPar: 2.2 },
];

/** Both are in one unit. */
export function gradeFor(time: number, par: number): Grade {
  return GRADE_LIMITS.find(({ shareOfPar }) => time <= par * shareOfPar)?.grade ?? 'F';
}
