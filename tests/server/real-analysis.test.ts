import { addArticle } from "@tests/support/articles";
import { openDataFolder } from "@tests/support/database";
import { type Paper, startPaper } from "@tests/support/paper";
import { beforeAll, describe, expect, it } from "vitest";
import { EDITION } from "~/features/operations/starter/edition";

let paper: Paper;
const ask = (body: unknown) => paper.reader("POST", "/api/generate/real-analysis", body);

beforeAll(async () => {
  paper = await startPaper();
  await openDataFolder(paper.dataDir);
});

describe("POST /api/generate/real-analysis", () => {
  it("tells anyone the facts behind a published title, and sets no cookie", async () => {
    const { status, headers, body } = await ask({ articleTitle: EDITION[0].title });
    expect([status, headers.get("set-cookie")]).toEqual([200, null]);
    expect(body).toMatchObject({
      ...EDITION[0].realityCheck,
      stickerCandidate: true,
      provider: expect.any(String),
      model: expect.any(String),
      cves: [{ id: "CVE-2017-5638", score: 9.8, scoreVersion: "3.1", knownExploited: true, epss: null }],
      sources: [{ url: EDITION[0].source.url }],
    });
    expect((await paper.reader("GET", body.imageUrl)).status).toBe(200);
  });

  it("tells two articles with one title apart by id, and otherwise takes the newer", async () => {
    const older = await addArticle({
      title: "Twins",
      realWorldAnalysis: "Older",
      publishedAt: new Date(1000),
    });
    await addArticle({ title: "Twins", realWorldAnalysis: "Newer" });
    expect((await ask({ articleTitle: "Twins", articleId: older.id })).body.summary).toBe("Older");
    expect((await ask({ articleTitle: "Twins" })).body.summary).toBe("Newer");
  });

  it.each([{ status: "draft" }, { status: "disabled" }, { deletedAt: new Date() }])(
    "answers for an article with %j as for one that never was",
    async (fields) => {
      const { id, title } = await addArticle({ title: "Not For Readers", ...fields });
      for (const body of [{ articleId: id }, { articleTitle: title }, { articleTitle: "%" }])
        expect(await ask(body)).toMatchObject({ status: 404, body: { error: "Article not found" } });
    },
  );

  it.each([
    [{}, "articleTitle or articleId is required"],
    [{ articleTitle: " " }, "articleTitle or articleId is required"],
    [{ articleTitle: 7 }, "articleTitle must be text"],
    [{ articleTitle: "x".repeat(301) }, "at most 300 characters"],
    [{ articleId: -1 }, "articleId must be a whole number"],
  ])("refuses bad input and names the cause (%#)", async (body, cause) => {
    expect(await ask(body)).toMatchObject({ status: 400, body: { error: expect.stringContaining(cause) } });
  });
});
