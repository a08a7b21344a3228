import { expect, it } from "vitest";
import type { startFakeTwitter } from "../../fakes/networks/twitter";
import { type Clients, createArticle, refusal } from "../client";

export function testPromotion(clients: Clients, twitter: Awaited<ReturnType<typeof startFakeTwitter>>) {
  const { admin, reader } = clients;
  const publish = (id: number, order: object = {}) =>
    admin(`POST /api/social-media/publish/${id}`, { platforms: ["twitter"], ...order });

  it("gives profiles by writer's name", async () => {
    expect((await admin("GET /api/social-media/profiles")).body["Walt Sandbox"]).toMatchObject({
      handle: "waltsandbox",
      postingStyle: "Noir case note",
      hashtags: ["dfir"],
    });
  });

  it("generates a post, publishes it and lists it", async () => {
    const { id } = await createArticle(clients, { author: "Desmond Patch" });
    const { content } = (await admin(`POST /api/social-media/generate/${id}`, { platform: "twitter" })).body;
    expect((await publish(id, { content: null })).body.posts).toMatchObject([
      { platform: "twitter", writerHandle: "desmondpatch", content },
    ]);
    await expect
      .poll(async () => (await admin("GET /api/social-media/posts")).body)
      .toMatchObject([{ status: "posted" }]);
    expect(twitter.posts).toEqual([{ text: content }]);
  });

  it("answers 409 for a draft or a network that is not connected, and 502 for a post that failed", async () => {
    expect((await publish((await createArticle(clients, { status: "draft" })).id)).status).toBe(409);
    const { id } = await createArticle(clients);
    expect(await publish(id, { platforms: ["twitter", "linkedin"] })).toMatchObject(
      refusal(409, "LinkedIn (linkedin) is not connected"),
    );
    twitter.fail("refuse");
    expect(await publish(id)).toMatchObject({ status: 502, body: { posts: [{ status: "failed" }] } });
  });

  it("signs an address up once, and says success: false when it refuses", async () => {
    const subscribe = (body: object) => reader("POST /api/newsletter/subscribe", body);
    expect(
      (await subscribe({ email: "ada@example.com", source: "education_page" })).body.alreadySubscribed,
    ).toBe(false);
    expect((await subscribe({ email: " Ada@Example.com ", source: null })).body.alreadySubscribed).toBe(true);
    expect(await subscribe({ email: "ada" })).toMatchObject({
      status: 400,
      body: { success: false, fields: { email: expect.any(String) } },
    });
    expect((await admin("GET /api/newsletter/subscribers")).body).toMatchObject([
      { email: "ada@example.com", status: "pending", source: "education_page" },
    ]);
  });

  it("imports, exports and erases subscribers, and sends the week's edition once", async () => {
    for (const [index, base] of ["/api/newsletter", "/api/newsletter/subscribers"].entries()) {
      const { body } = await admin(`POST ${base}/import`, `email\nreader${index}@example.com\nnonsense\n`);
      expect(body).toMatchObject({ added: 1, skipped: 1 });
      expect((await admin(`GET ${base}/export`)).body).toContain(`reader${index}@example.com,confirmed`);
    }
    const [newest] = (await admin("GET /api/newsletter/subscribers?status=confirmed")).body;
    await admin(`DELETE /api/newsletter/subscribers/${newest.id}`);
    expect(await admin("POST /api/newsletter/send")).toMatchObject({ status: 202, body: { recipients: 1 } });
    expect((await admin("POST /api/newsletter/send")).status).toBe(409);
    await expect
      .poll(async () => (await admin("GET /api/newsletter/editions")).body[0])
      .toMatchObject({ status: "sent", tally: { sent: 1 } });
  });
}
