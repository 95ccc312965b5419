/** The database cannot be reached, or is too busy or too full to answer. The same call may work later. */
export class DatabaseAway extends Error {
  readonly reason: string;

  constructor(reason: string) {
    super(`The database is not answering: ${reason}`);
    this.reason = reason;
    this.name = 'DatabaseAway';
  }
}
