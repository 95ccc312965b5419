import { compareResults } from '../../cabinet/boards.ts';
import { formatResult, resultLabel } from '../../cabinet/format.ts';
import type { Ranking } from '../../engine/game.ts';
import { counted } from '../../formats/words.ts';
import type { RunReport } from '../../replay/report.ts';

const MEAN_DECIMALS = 1;

/** How a series of runs went. */
export class Summary {
  private runs = 0;
  private wins = 0;
  private readonly results: number[] = [];
  private best: RunReport | undefined;

  constructor(
    private readonly player: string,
    private readonly ranking: Ranking,
  ) {}

  /** Where only a win ranks, only wins count: a race that was cut short has the lowest time of all. */
  add(report: RunReport): void {
    const { ranking, best } = this;
    this.runs += 1;
    if (report.outcome === 'won') this.wins += 1;
    else if (ranking.needsWin) return;
    this.results.push(report.result);
    if (!best || compareResults(report.result, best.result, ranking) < 0) this.best = report;
  }

  text(): string {
    const { ranking, results, best } = this;
    const tally = `${this.player} won ${this.wins} of ${counted(this.runs, 'run')}.`;
    if (!best) return tally;
    const label = `${resultLabel(ranking)}${ranking.needsWin ? ' of the wins' : ''}`;
    const averages = `mean ${this.format(meanOf(results))}, median ${this.format(medianOf(results))}`;
    return `${tally} ${label}: ${averages}, best ${this.format(best.result)} (seed ${best.seed}).`;
  }

  private format(result: number): string {
    return formatResult(Number(result.toFixed(MEAN_DECIMALS)), this.ranking);
  }
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return meanOf(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}
