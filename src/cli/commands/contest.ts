import { formatMoment } from '../../cabinet/format.ts';
import { Refusal } from '../../engine/refusal.ts';
import { modeOf } from '../../engine/setup.ts';
import { quote } from '../../formats/fault.ts';
import { counted } from '../../formats/words.ts';
import type { Contest, Store } from '../../server/store/store.ts';
import { listingOf } from '../catalogue.ts';
import { contestFields, contestTable, isOpen } from '../operator/contest-list.ts';
import { type OperatorFlags, withStore } from '../operator/database.ts';
import { listEntries } from '../operator/entry-list.ts';
import { RESULTS_FILE, resultsFile } from '../operator/results-file.ts';
import { print, printJson, tell } from '../output.ts';
import { writeOver } from '../write-over.ts';

interface ResultsFlags extends OperatorFlags {
  readonly csv?: string;
  readonly hideBots?: boolean;
}

const EVERY_CLOSED_ONE = 1_000_000;

export async function listContests(flags: OperatorFlags): Promise<void> {
  const now = new Date();
  const contests = await withStore(flags, (store) => store.listContests(now, EVERY_CLOSED_ONE));
  if (flags.json) for (const contest of contests) printJson(contestFields(contest, now));
  else print(contests.length === 0 ? 'No contests yet' : contestTable(contests, now));
}

export async function closeContest(id: string, flags: OperatorFlags): Promise<void> {
  const now = new Date();
  const contest = await withStore(flags, async (store) => {
    await store.closeContest(id, now);
    return contestIn(store, id);
  });
  if (flags.json) printJson(contestFields(contest, now));
  else if (contest.closesAt < now) print(`${id} has been closed since ${formatMoment(contest.closesAt)}`);
  else print(`Closed ${id}`);
}

export async function contestResults(id: string, flags: ResultsFlags): Promise<void> {
  const { csv, json, hideBots } = flags;
  const [contest, entries] = await withStore(flags, (store) =>
    Promise.all([contestIn(store, id), store.resultsOf({ contest: id, hidesBots: hideBots })]),
  );
  const { ranking } = modeOf(await listingOf(contest.game).rules(), contest.mode);
  if (csv === undefined) {
    listEntries(contest.title, entries, ranking, json);
  } else {
    await writeOver(csv, resultsFile(entries, ranking), RESULTS_FILE);
    if (json) printJson({ file: csv, ok: true, exported: entries.length });
    else print(`Wrote ${counted(entries.length, 'result')} to ${csv}`);
  }
  if (isOpen(contest, new Date()))
    tell(`The results may change: it is open until ${formatMoment(contest.closesAt)}.`);
}

async function contestIn(store: Store, id: string): Promise<Contest> {
  const contest = await store.findContest(id);
  if (contest) return contest;
  throw new Refusal(`there is no contest ${quote(id)}; "pentacade contest list" shows them all`);
}
