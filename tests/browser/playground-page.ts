import type { BrowserContextOptions, Page } from 'playwright-core';
import { playgroundLink } from '../../workbench/playground/link';
import type { Site } from './harness';

/** The playground, as a reader uses it. */
export class Playground {
  constructor(readonly page: Page) {}

  /** Opens it with a program, or with its own, and waits for the first run. */
  static async open(site: Site, source?: string, options?: BrowserContextOptions) {
    const link = source === undefined ? '' : playgroundLink({ source, version: '3.14' });
    const playground = new Playground(await site.open(`playground/index.html${link}`, options));
    await playground.settle();
    return playground;
  }

  async settle() {
    await this.page.waitForSelector('#heap[aria-busy=false]', {
      state: 'attached',
      timeout: 150_000,
    });
  }

  /** Presses buttons in turn, by keyboard, and waits for what each one starts. */
  async press(...names: string[]) {
    for (const name of names) {
      await this.page.getByRole('button', { name, exact: true }).press('Enter');
      await this.settle();
    }
  }

  async choose(menu: string, value: string | { label: string }) {
    await this.page.selectOption(`#${menu}`, value);
    await this.settle();
  }

  /** Replaces the program and starts it, without waiting for it. */
  async start(source: string) {
    await this.page.getByRole('textbox', { name: 'Python program' }).press('ControlOrMeta+a');
    await this.page.keyboard.insertText(source);
    await this.page.keyboard.press('ControlOrMeta+Enter');
  }

  async run(source: string) {
    await this.start(source);
    await this.settle();
  }

  async text(id: string) {
    return (await this.page.textContent(`#${id}`))!;
  }

  /** The object graph in words. */
  objects() {
    return this.page.locator('#words li').allTextContents();
  }
}
