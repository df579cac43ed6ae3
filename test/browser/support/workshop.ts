import type { Locator, Page, Worker } from '@playwright/test';
import { grow, type Model } from '../../../src/genetics/index.js';
import { expect } from './test.js';

/** The workshop's screen, as its tests use it. */
export class Workshop {
  readonly name: Locator;
  readonly genotype: Locator;
  readonly training: Locator;
  readonly reading: Locator;

  constructor(private readonly page: Page) {
    this.name = page.getByLabel('Name', { exact: true });
    this.genotype = page.getByLabel('Genotype');
    this.training = page.getByRole('region', { name: 'Training' });
    this.reading = page.locator('.pen-reading');
  }

  /** Under reduced motion the creature starts paused, which leaves the processor to the test. */
  static async open(page: Page, { showsText = true } = {}): Promise<Workshop> {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('#/workshop');
    if (showsText) await page.getByText('Edit as text').click();
    return new Workshop(page);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  joint(index: number): Locator {
    return this.page.getByRole('button', { name: new RegExp(`^Joint ${index}\\b`) });
  }

  async middleOf(joint: number): Promise<{ x: number; y: number }> {
    await this.joint(joint).click({ trial: true });
    const { x, y, width, height } = await this.joint(joint).evaluate((handle) => handle.getBoundingClientRect());
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Drags a joint by so many pixels. */
  async drag(joint: number, right: number, down: number): Promise<void> {
    const { x, y } = await this.middleOf(joint);
    const { mouse } = this.page;
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + right, y + down, { steps: 2 });
    await mouse.up();
  }

  async model(): Promise<Model> {
    return grow(await this.genotype.inputValue());
  }

  async drop(name: string, text: string): Promise<void> {
    await expect(this.genotype).toBeVisible();
    await this.page.evaluate(
      async ([name, text]) => {
        // The screen starts to listen once it has been drawn.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  /** Has a worker's next reply fail, as when the engine runs out of memory. */
  async crash(name: 'pen' | 'trainer'): Promise<void> {
    const sabotage = (worker: Worker): Promise<boolean> =>
      worker.evaluate((wanted) => {
        if (self.name !== wanted) return false;
        const post = self.postMessage;
        self.postMessage = () => {
          self.postMessage = post;
          throw new Error('out of memory');
        };
        return true;
      }, name);
    for (const worker of this.page.workers()) if (await sabotage(worker)) return;
    throw new Error(`no ${name} worker is running`);
  }
}
