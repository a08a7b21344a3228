import type { Page } from "playwright";

/** From here on the page's new timers fire only when the test calls `page.clock.runFor`. */
export async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}
