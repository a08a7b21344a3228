import { addArticle } from "@tests/support/articles";
import { EDITOR, setClock, useDatabase } from "@tests/support/database";
import { runJobs } from "@tests/support/jobs";
import { expect, it } from "vitest";
import { trashArticle } from "~/features/articles/status.server";
import { articles } from "~/features/articles/tables";
import { ensureConfiguredAdmin } from "~/features/auth/access-links.server";
import { startSession } from "~/features/auth/sessions.server";
import { auditLog, sessions } from "~/features/auth/tables";
import { headlines } from "~/features/sources/tables";
import { db, write } from "~/platform/db/database.server";
import { enqueue } from "~/platform/jobs/queue.server";
import { jobs } from "~/platform/jobs/tables";
import { DAY } from "~/platform/time";
import { pruneJob } from "./prune.server";

useDatabase({ ADMIN_EMAIL: "editor@example.com", ADMIN_PASSWORD: "correct-horse-battery" });

it("removes each kind of old record when its time is up, and never a live article", async () => {
  const start = Date.now();
  await ensureConfiguredAdmin();
  await startSession(1, new Request("http://localhost/"));
  await addArticle();
  await trashArticle((await addArticle()).id, EDITOR);
  await write(
    db
      .insert(headlines)
      .values({ title: "Old", source: "Wire", category: "ai", impact: "low", publishedAt: new Date() }),
  );

  async function rowsAfter(days: number) {
    setClock(start + days * DAY);
    await write(enqueue(pruneJob, {}));
    await runJobs(pruneJob);
    return Promise.all([jobs, sessions, articles, headlines, auditLog].map((table) => db.$count(table)));
  }
  expect(await rowsAfter(1)).toEqual([1, 1, 2, 1, 1]);
  expect(await rowsAfter(29)).toEqual([2, 1, 2, 1, 1]);
  expect(await rowsAfter(32)).toEqual([2, 0, 1, 1, 1]);
  expect(await rowsAfter(91)).toEqual([1, 0, 1, 0, 1]);
  expect(await rowsAfter(366)).toEqual([1, 0, 1, 0, 0]);
});
