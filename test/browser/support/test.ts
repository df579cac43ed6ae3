import { test as base, expect } from '@playwright/test';

export { expect };

/** Playwright's `test`, which here also fails on an uncaught error, a breach of the page's policy or a call to another host. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ page, baseURL }, use) => {
      const faults: string[] = [];
      const { origin } = new URL(baseURL as string);
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on('console', (message) => {
        if (/Content Security Policy|THREE\.WebGLProgram/.test(message.text())) faults.push(message.text());
      });
      page.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(origin)) faults.push(`a request to ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
