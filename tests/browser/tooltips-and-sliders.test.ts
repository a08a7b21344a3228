import { openTab } from "@tests/support/browser";
import { stopClock } from "@tests/support/clock";
import { type Paper, startPaper } from "@tests/support/paper";
import { beforeAll, expect, it } from "vitest";

let paper: Paper;
beforeAll(async () => {
  paper = await startPaper({ WORKER: "false" });
});

it("explains a term after 700 ms, the next one at once, and either on focus", async () => {
  const page = await openTab(paper);
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.visit("/");
  await page.getByRole("heading", { level: 1 }).getByRole("link").click();
  const term = (name: string) => page.getByRole("button", { name, exact: true });
  const shown = () => page.getByRole("tooltip").allTextContents();
  await term("EPSS").scrollIntoViewIfNeeded();
  await stopClock(page);

  await term("CVSS score").hover();
  await page.clock.runFor(699);
  expect(await shown()).toEqual([]);
  await page.clock.runFor(1);
  await expect.poll(shown).toEqual([expect.stringContaining("how severe")]);

  await page.keyboard.press("Escape");
  await page.clock.runFor(299);
  await term("EPSS").hover();
  await expect.poll(shown).toEqual([expect.stringContaining("next 30 days")]);

  await term("CVSS score").focus();
  await expect.poll(shown).toEqual([expect.stringContaining("how severe")]);
});

it("moves a slider one step by arrow, ten by page key or with Shift, and never past its ends", async () => {
  const page = await openTab(paper, { signedIn: true });
  await page.visit("/admin/scheduling");
  const slider = page.getByRole("slider", { name: "Post frequency" });
  const moves = [
    ["Home", 5],
    ["ArrowLeft", 5],
    ["ArrowRight", 10],
    ["PageUp", 60],
    ["Shift+ArrowRight", 110],
    ["PageDown", 60],
    ["End", 1440],
    ["PageUp", 1440],
  ] as const;
  for (const [key, minutes] of moves) {
    await slider.press(key);
    await expect.poll(() => slider.getAttribute("aria-valuetext")).toBe(`every ${minutes} minutes`);
  }
});
