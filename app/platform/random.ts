/** Returns numbers from 0 up to 1. The same seed gives the same run. */
export type Random = () => number;

export function hashText(text: string): number {
  let hash = 2166136261;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 16), 2246822507);
  return (hash ^ (hash >>> 13)) >>> 0;
}

export function seededRandom(seed: number | string): Random {
  let draws = 0;
  return () => hashText(`${seed}/${draws++}/${seed}`) / 2 ** 32;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
