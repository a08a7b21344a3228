/** How much of a title or body is read. Items can nest, so without a limit each could hold most of the feed. */
export const MARKUP_READ = 50_000;

/** Text as the feed gives it, and whether the format says that it is HTML. */
export type Prose = { value: string; isHtml: boolean };

/** An item before its text and date are read. Links are absolute. */
export type RawItem = {
  guid: string | null;
  link: string | null;
  title: Prose;
  body: Prose;
  dates: string[];
};

export type RawFeed = { title: string; siteUrl: string | null; items: RawItem[] };
