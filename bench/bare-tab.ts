import type { CDPSession } from '@playwright/test';
import * as v from 'valibot';

const ANSWER = v.object({ id: v.optional(v.number()), result: v.optional(v.unknown()) });
const EVALUATION = v.object({ result: v.object({ value: v.optional(v.unknown()) }) });
const METRICS = v.object({ metrics: v.array(v.object({ name: v.string(), value: v.number() })) });

/** A tab that Playwright knows nothing of. It keeps its own always visible, even behind another. */
export class BareTab {
  private requests = 0;

  private constructor(
    private readonly browser: CDPSession,
    private readonly targetId: string,
    private readonly sessionId: string,
  ) {}

  /** In front of the others. */
  static async open(browser: CDPSession, url: string): Promise<BareTab> {
    const { targetId } = await browser.send('Target.createTarget', { url });
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
    const tab = new BareTab(browser, targetId, sessionId);
    await tab.ask('Performance.enable');
    return tab;
  }

  /** As if the player had asked for it, so that it may start a sound. */
  async evaluate(expression: string): Promise<unknown> {
    return v.parse(EVALUATION, await this.ask('Runtime.evaluate', { expression, userGesture: true })).result
      .value;
  }

  async metric(name: string): Promise<number> {
    const { metrics } = v.parse(METRICS, await this.ask('Performance.getMetrics'));
    const metric = metrics.find((candidate) => candidate.name === name);
    if (!metric) throw new Error(`The browser does not report ${name}`);
    return metric.value;
  }

  async close(): Promise<void> {
    await this.browser.send('Target.closeTarget', { targetId: this.targetId });
  }

  private ask(method: string, params: object = {}): Promise<unknown> {
    const { browser, sessionId } = this;
    this.requests += 1;
    const id = this.requests;
    return new Promise((resolve, reject) => {
      const hear = (event: { sessionId: string; message: string }): void => {
        const answer = v.parse(ANSWER, JSON.parse(event.message));
        if (event.sessionId !== sessionId || answer.id !== id) return;
        browser.off('Target.receivedMessageFromTarget', hear);
        resolve(answer.result);
      };
      browser.on('Target.receivedMessageFromTarget', hear);
      const message = JSON.stringify({ id, method, params });
      browser.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  }
}
