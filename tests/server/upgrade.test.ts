import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { column, databaseIn } from "../support/inspect";
import { installPackage } from "../support/package";
import { runCommand, startPaper } from "../support/paper";
import { scratchFolder } from "../support/scratch";

/** The command that starts a copy of the program with one more migration. */
function nextRelease(migration: string) {
  const { folder, command } = installPackage();
  const journalFile = join(folder, "drizzle/meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  journal.entries.push({ ...journal.entries.at(-1), tag: "next" });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(folder, "drizzle/next.sql"), migration);
  return command;
}

async function paperWithOneArticle() {
  const paper = await startPaper({ STARTER_CONTENT: "false", WORKER: "false" });
  await paper.admin("POST", "/api/articles", { title: "Old Title", content: "Kept." });
  await paper.stop("SIGKILL");
  return { DATA_DIR: paper.dataDir, WORKER: "false" };
}

const RETITLE = "update articles set title = 'New Title';";
const backupsIn = (dataDir: string) => readdirSync(join(dataDir, "backups"));
const titlesIn = (dataDir: string, name?: string) =>
  column(databaseIn(dataDir, name), "select title from articles");

it("backs up before a migration, refuses the newer database untouched, and can go back", async () => {
  const settings = await paperWithOneArticle();
  const { DATA_DIR: dataDir } = settings;
  const upgraded = await startPaper(settings, nextRelease(RETITLE));
  expect((await upgraded.admin("GET", "/api/articles")).body).toMatchObject([{ title: "New Title" }]);
  const [backup] = backupsIn(dataDir);
  expect(backupsIn(dataDir)).toEqual([expect.stringMatching(/-upgrade\.db$/)]);

  const fromBackup = scratchFolder();
  await runCommand(["backup", join(fromBackup, "paper.db")], settings);
  await upgraded.stop("SIGKILL");
  // One has a log that a checkpoint would fold in, the other a journal mode that a start would change.
  for (const [folder, files] of [
    [dataDir, ["paper.db", "paper.db-wal"]],
    [fromBackup, ["paper.db"]],
  ] as const) {
    const bytes = () => Buffer.concat(files.map((name) => readFileSync(join(folder, name))));
    const before = bytes();
    expect(await runCommand(["start"], { DATA_DIR: folder })).toMatchObject({
      code: 1,
      output: expect.stringContaining("The database is newer"),
    });
    expect(bytes().equals(before), files.join()).toBe(true);
  }

  expect((await runCommand(["restore", join(dataDir, "backups", backup)], settings)).code).toBe(0);
  expect(await titlesIn(dataDir)).toEqual(["Old Title"]);
});

it("leaves the database as it was when a migration fails, and piles up no backups by trying again", async () => {
  const settings = await paperWithOneArticle();
  const broken = nextRelease(`${RETITLE}--> statement-breakpoint\ndrop table missing;`);
  for (const _restart of [1, 2, 3, 4])
    await expect(startPaper(settings, broken)).rejects.toThrow("no such table");
  expect(backupsIn(settings.DATA_DIR)).toHaveLength(3);
  expect(await titlesIn(settings.DATA_DIR)).toEqual(["Old Title"]);
});

it("leaves a file that is whole without its log when it stops", async () => {
  const settings = await paperWithOneArticle();
  await (await startPaper(settings)).stop();
  const copy = scratchFolder();
  cpSync(join(settings.DATA_DIR, "paper.db"), join(copy, "paper.db"));
  expect(await titlesIn(copy)).toEqual(["Old Title"]);
});

it("sets up one paper when several processes start on an empty folder together", async () => {
  const settings = { DATA_DIR: scratchFolder() };
  await Promise.all([1, 2, 3].map(() => startPaper(settings)));
  const database = databaseIn(settings.DATA_DIR);
  expect(await column(database, "select title from articles group by title having count(*) > 1")).toEqual([]);
  expect(await column(database, "select id from admins")).toHaveLength(1);
});
