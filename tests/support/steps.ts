import type { Page } from "playwright";

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Waits for a text. A toast is in the page twice, once for screen readers. */
export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}
