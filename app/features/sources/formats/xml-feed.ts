import { takingTurns } from "~/platform/slices";
import { webLink } from "./link";
import type { RawFeed, RawItem } from "./raw-feed";
import { Unreadable } from "./unreadable";
import { childrenNamed, contentOf, descendants, readXml, type XmlElement } from "./xml";

/** Where RSS, RDF and Atom keep each part of an item, best first. */
const NAMES = {
  guid: ["guid", "id"],
  title: ["title", "dc:title", "media:title"],
  body: ["description", "summary", "content:encoded", "content", "dc:description", "media:description"],
  date: ["pubdate", "published", "issued", "dc:date", "updated", "modified", "atom:updated", "a10:updated"],
};

/** An item is read in one go, so one that repeats an element without end would hold up readers. */
const MOST_OF_ONE_NAME = 100;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);
const textOf = (element: XmlElement | undefined): string => (element ? contentOf(element).trim() : "");

/** `prefix` is the document's own, for an Atom feed written as <a:feed>. */
function parts(parent: XmlElement, names: string[], prefix: string): XmlElement[] {
  const holders = [parent, ...childrenNamed(parent, "media:group")];
  return names
    .flatMap((name) => (prefix ? [prefix + name, name] : name))
    .flatMap((name) => holders.flatMap((holder) => childrenNamed(holder, name)).slice(0, MOST_OF_ONE_NAME));
}

function baseOf(element: XmlElement, outer: string): string {
  return webLink(element.attributes["xml:base"], outer) ?? outer;
}

function linkOf(parent: XmlElement, base: string, prefix: string): string | null {
  const links = parts(parent, ["link", "atom:link"], prefix)
    .filter(({ attributes: { rel = "alternate" } }) => rel === "alternate")
    .map((link) => webLink(link.attributes.href ?? textOf(link), baseOf(link, base)));
  return links.find(Boolean) ?? null;
}

function readItem(item: XmlElement, base: string, prefix: string): RawItem {
  const [guid, title, body] = [NAMES.guid, NAMES.title, NAMES.body].map((names) =>
    parts(item, names, prefix).find(textOf),
  );
  const id = textOf(guid) || item.attributes["rdf:about"] || null;
  const isPermalink = guid?.attributes.ispermalink !== "false";
  return {
    guid: id,
    link: linkOf(item, baseOf(item, base), prefix) ?? (isPermalink ? webLink(id) : null),
    title: { value: textOf(title), isHtml: /html/.test(title?.attributes.type ?? "") },
    body: { value: textOf(body), isHtml: body?.attributes.type !== "text" },
    dates: parts(item, NAMES.date, prefix).map(textOf),
  };
}

/** RSS 0.9 to 2.0, RDF and Atom. Null if the document is none of them. */
export async function readXmlFeed(text: string, address: string): Promise<RawFeed | null> {
  const document = await readXml(text);
  // A server's warning may stand before the feed, as a stray <br> or <b>.
  const [root] = descendants(document, (name) => /^(rss|rdf:rdf|(\w+:)?feed)$/.test(name));
  if (!root) return null;
  const prefix = root.name.match(/^\w+:(?=feed)/)?.[0] ?? "";
  const channel = childrenNamed(root, "channel")[0] ?? root;
  const base = baseOf(channel, baseOf(root, address));
  const giveWay = takingTurns();
  const items: RawItem[] = [];
  for (const item of descendants(root, (name) =>
    /^(item|entry)$/.test(prefix ? withoutPrefix(name) : name),
  )) {
    if (!item.isCut) items.push(readItem(item, base, prefix));
    await giveWay();
  }
  if (root.isCut && items.length === 0) throw new Unreadable("The feed is cut short");
  const title = textOf(parts(channel, NAMES.title, prefix)[0]);
  return { title, siteUrl: linkOf(channel, base, prefix), items };
}
