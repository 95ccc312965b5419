export type Grade = 'A+' | 'A' | 'B' | 'C' | 'D' | 'F';

/** The most that each grade allows, as a share of par. Anything slower fails. */
export const GRADE_LIMITS: readonly { readonly grade: Grade; readonly shareOfPar: number }[] = [
  { grade: 'A+', shareOfPar: 0.65 },
  { grade: 'A', shareOfPar: 0.85 },
  { grade: 'B', shareOfPar: 1.2 },
  { grade: 'C', shareOfPar: 1.6 },
  { grade: 'D', shareOfPar: 2.3 },
];

/** Both are in one unit. */
export function gradeFor(time: number, par: number): Grade {
  return GRADE_LIMITS.find(({ shareOfPar }) => time <= par * shareOfPar)?.grade ?? 'F';
}
