import { z } from "zod";
import { readJsonList } from "./json-list";
import { webLink } from "./link";
import type { RawFeed, RawItem } from "./raw-feed";

const Text = z.string().catch("");

const Envelope = z.object({ version: z.string().includes("jsonfeed"), title: Text, home_page_url: Text });

const Item = z.object({
  id: z.union([Text.unwrap(), z.number().transform(String)]).catch(""),
  url: Text,
  external_url: Text,
  title: Text,
  summary: Text,
  content_text: Text,
  content_html: Text,
  date_published: Text,
  date_modified: Text,
});

function readItem(item: z.infer<typeof Item>, address: string): RawItem {
  const plain = item.summary || item.content_text;
  return {
    guid: item.id || null,
    link: webLink(item.url, address) ?? webLink(item.external_url, address) ?? webLink(item.id),
    title: { value: item.title, isHtml: false },
    body: { value: plain || item.content_html, isHtml: !plain },
    dates: [item.date_published, item.date_modified],
  };
}

export async function readJsonFeed(text: string, address: string): Promise<RawFeed> {
  const { envelope, entries } = await readJsonList(Buffer.from(text), {
    what: "a JSON Feed",
    key: "items",
    envelope: Envelope,
    entry: Item.transform((item) => readItem(item, address)),
  });
  return { title: envelope.title, siteUrl: webLink(envelope.home_page_url, address), items: entries };
}
