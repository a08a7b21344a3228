import { FALLBACK_CATEGORY } from "~/features/sources/category";
import { classifyStory } from "~/features/sources/classify/classify-story";
import { loadStory } from "~/features/sources/stories.server";

type Subject = { title: string; content: string; category?: string };

/** The category given, unless that is none or the fallback, which ask for the text to be classified. */
export async function chooseCategory({ title, content, category }: Subject): Promise<string> {
  if (category && category !== FALLBACK_CATEGORY) return category;
  return classifyStory(await loadStory({ title, description: content })).category;
}
