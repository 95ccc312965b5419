const MOST_STEPS = 200;

/** What was, what is, and what has been undone. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];
  /** What was undone before the last step, in case that step is withdrawn. */
  private forsaken: State[] = [];
  /** What the last step was made for, while it can still grow. */
  private topic: string | undefined;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Whether a change with this topic would join the last step. */
  continues(topic: string | undefined): boolean {
    return topic !== undefined && topic === this.topic;
  }

  /** What there was before the step that a change with this topic would be part of. */
  before(topic: string): State {
    return (this.continues(topic) ? this.past.at(-1) : undefined) ?? this.present;
  }

  /** Changes in a row with one topic are one step, as the cells of a stroke are, or the letters of a name. */
  record(state: State, topic?: string): void {
    if (!this.continues(topic)) {
      this.past = [...this.past, this.present].slice(-MOST_STEPS);
      this.forsaken = this.future;
      this.future = [];
    }
    this.topic = topic;
    this.present = state;
  }

  /** Ends the last step. */
  seal(): void {
    this.topic = undefined;
  }

  /** As if the last step had never been, where it has this topic. */
  withdraw(topic: string): void {
    if (!this.continues(topic)) return;
    this.undo();
    this.future = this.forsaken;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.seal();
  }
}
