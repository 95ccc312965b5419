/** What is being typed into a field, and why it was last refused. Typing on clears that. */
export class EntryLine {
  fault: string | undefined;

  constructor(public text = '') {}

  readonly set = (text: string): void => {
    this.text = text;
    this.fault = undefined;
  };
}
