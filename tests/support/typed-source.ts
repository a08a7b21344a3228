import { extractCveIds } from "~/features/sources/cve-id";
import type { StorySource } from "~/features/sources/story";

/** A story as an editor types it in, with no headline or record behind it. */
export function typedSource(title: string, description = ""): StorySource {
  const cveIds = extractCveIds(`${title} ${description}`);
  return {
    kind: "typed",
    headlineId: null,
    cveIds,
    title,
    description,
    url: null,
    outlet: null,
    publishedAt: null,
  };
}
