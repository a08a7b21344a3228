import { LIMITS } from "~/platform/limits";
import { shorten } from "~/platform/plain-text";
import { takingTurns } from "~/platform/slices";
import { extractCveIds } from "../cve-id";
import { readDate } from "./date";
import { htmlToText, looseText } from "./html-text";
import { readJsonFeed } from "./json-feed";
import { addressLabel } from "./link";
import { MARKUP_READ, type Prose, type RawFeed, type RawItem } from "./raw-feed";
import { Unreadable } from "./unreadable";
import { decodeDocument } from "./xml";
import { readXmlFeed } from "./xml-feed";

export type FeedItem = {
  guid: string | null;
  link: string | null;
  title: string;
  description: string;
  cveIds: string[];
  date: Date | null;
};

export type ParsedFeed = { title: string; siteUrl: string | null; items: FeedItem[] };

/** `url` is where it was finally fetched from, which relative links are resolved against. */
export type FeedDocument = { body: Buffer; url: string; contentType?: string | null };

const DESCRIPTION_LENGTH = 2000;
const CVE_IDS_KEPT = 10;
const BOILERPLATE =
  / ?(The post .{1,400} (appeared first|first appeared) on .{1,150}|(Continue reading|Read more)\W{0,6})$/;

function textOf({ value, isHtml }: Prose): Promise<string> {
  return (isHtml ? htmlToText : looseText)(value.slice(0, MARKUP_READ));
}

async function readItem({ guid, link, dates, ...raw }: RawItem): Promise<FeedItem | null> {
  const body = (await textOf(raw.body)).replace(BOILERPLATE, "");
  const title = (await textOf(raw.title)) || shorten(body, 120) || (link && addressLabel(link));
  if (!title) return null;
  return {
    guid,
    link,
    title: shorten(title, LIMITS.titleLength),
    description: shorten(body, DESCRIPTION_LENGTH),
    cveIds: extractCveIds(`${title} ${body}`).slice(0, CVE_IDS_KEPT),
    date: dates.map(readDate).find(Boolean) ?? null,
  };
}

export function isWebPage(text: string): boolean {
  return (
    /<(!doctype html|html|head|body)[\s>]/i.test(text.slice(0, 2000)) && !/<opml/i.test(text.slice(0, 2000))
  );
}

async function readRawFeed(text: string, url: string): Promise<RawFeed> {
  if (!text) throw new Unreadable("The reply is empty");
  if (text.startsWith("{")) return readJsonFeed(text, url);
  const feed = /<(rss|rdf:rdf|(\w+:)?feed)[\s>]/i.test(text) ? await readXmlFeed(text, url) : null;
  if (feed) return feed;
  throw new Unreadable(
    isWebPage(text) ? "The reply is a web page, not a feed" : "The reply is not an RSS, Atom or JSON feed",
  );
}

/** The body decides the format, whatever the content type says. Throws `Unreadable`. */
export async function parseFeed({ body, url, contentType }: FeedDocument): Promise<ParsedFeed> {
  const raw = await readRawFeed((await decodeDocument(body, contentType)).trim(), url);
  const giveWay = takingTurns();
  const items: FeedItem[] = [];
  for (const rawItem of raw.items) {
    const item = await readItem(rawItem);
    if (item) items.push(item);
    await giveWay();
  }
  return { title: await textOf({ value: raw.title, isHtml: false }), siteUrl: raw.siteUrl, items };
}
