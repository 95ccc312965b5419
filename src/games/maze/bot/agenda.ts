/** Things to try, by a small whole rank: the lowest first, and of equals the latest. */
export class Agenda<Thing> {
  private readonly byRank: Thing[][] = [];
  private lowest = 0;

  add(thing: Thing, rank: number): void {
    while (this.byRank.length <= rank) this.byRank.push([]);
    this.byRank[rank]?.push(thing);
    this.lowest = Math.min(this.lowest, rank);
  }

  take(): Thing | undefined {
    while (this.byRank[this.lowest]?.length === 0) this.lowest += 1;
    return this.byRank[this.lowest]?.pop();
  }
}
