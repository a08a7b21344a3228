import { openTab, type Tab } from "@tests/support/browser";
import { type Paper, startPaper } from "@tests/support/paper";
import { beforeAll, expect, it } from "vitest";

let paper: Paper;
beforeAll(async () => {
  paper = await startPaper({ STARTER_CONTENT: "false", WORKER: "false" });
});

const toasts = (page: Tab) => page.getByRole("region", { name: "Notifications (F8)" }).getByRole("listitem");

/** The first feed on the Sources page, which has a form of every kind. */
async function openFeed(options = {}) {
  const page = await openTab(paper, { signedIn: true, ...options });
  await page.visit("/admin/sources");
  const first = page.getByRole("listitem").filter({ hasText: "Rename or remove" }).first();
  const name = (await first.getByRole("heading").textContent()) ?? "";
  const feed = page.getByRole("listitem", { name, exact: true });
  await feed.getByText("Rename or remove").click();
  return { page, feed, name };
}

it("shows one toast at a time, which F8 reaches and Escape dismisses", async () => {
  const { page, feed, name } = await openFeed();
  await feed.getByRole("button", { name: "Pause" }).click();
  await feed.getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => toasts(page).allTextContents()).toEqual([`Resumed ${name}`]);
  await page.keyboard.press("F8");
  expect(await page.evaluate("document.activeElement.textContent")).toBe(`Resumed ${name}`);
  await page.keyboard.press("Escape");
  await expect.poll(() => toasts(page).count()).toBe(0);
});

it("keeps a button's width while it changes its verb", async () => {
  const { page, feed } = await openFeed();
  const before = await feed.getByRole("button", { name: "Fetch", exact: true }).boundingBox();
  await page.route("**/sources.data*", () => undefined);
  await feed.getByRole("button", { name: "Fetch", exact: true }).click();
  const during = await feed.getByRole("button", { name: "Fetching...", exact: true }).boundingBox();
  expect(during?.width).toBe(before?.width);
  expect(await page.getByRole("button", { name: "Fetching..." }).count()).toBe(1);
});

it.each([true, false])(
  "gives a refusal only to the row that sent it, JavaScript %s",
  async (javaScriptEnabled) => {
    const { page, feed } = await openFeed({ javaScriptEnabled });
    const tooLong = "x".repeat(1000);
    await feed.getByLabel("Name").fill(tooLong);
    await feed.getByRole("button", { name: "Rename" }).click();
    await feed.getByText(/at most/).waitFor();
    expect(await page.locator("[aria-invalid=true]").inputValue()).toBe(tooLong);
  },
);

it("asks before it removes, and Cancel changes nothing", async () => {
  const { page, feed, name } = await openFeed({ width: 390 });
  await feed.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.evaluate("document.activeElement.textContent")).toBe("Remove");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect.poll(() => toasts(page).allTextContents()).toEqual([`Removed ${name}`]);
});

it("asks with a checkbox, and still shows the toast, without JavaScript", async () => {
  const { page, feed, name } = await openFeed({ javaScriptEnabled: false });
  await feed.getByRole("checkbox").check();
  await feed.getByRole("button", { name: "Remove" }).click();
  await page.getByText(`Removed ${name}`).waitFor();
});
