import { takingTurns } from "~/platform/slices";
import { webLink } from "./link";

const FEED_TYPE = /^application\/(rss\+xml|atom\+xml|rdf\+xml|feed\+json)/i;
const MARKUP_READ = 500_000;
const SLICE_CHARACTERS = 2000;

/** The feeds that a web page names in its <link> elements, with comment feeds last. */
export async function advertisedFeeds(html: string, address: string): Promise<string[]> {
  const { Parser } = await import("htmlparser2");
  const links: string[] = [];
  let base = address;
  const parser = new Parser({
    onopentag(name, { rel = "", type = "", href }) {
      if (name === "base") base = webLink(href, address) ?? address;
      const link =
        name === "link" && /alternate|feed/i.test(rel) && FEED_TYPE.test(type) && webLink(href, base);
      if (link) links.push(link);
    },
  });
  // Each tag that is left open makes the next one slower to read.
  const giveWay = takingTurns();
  for (let start = 0; start < Math.min(html.length, MARKUP_READ); start += SLICE_CHARACTERS) {
    parser.write(html.slice(start, start + SLICE_CHARACTERS));
    await giveWay();
  }
  const isComments = (link: string): number => Number(/comments/i.test(link));
  return links.sort((one, other) => isComments(one) - isComments(other));
}
