/** A writer's figures. Each runs from 1 to its `max`. */
export const WRITER_LEVELS = {
  postsPerDay: { label: "Posts per day", max: 12, standard: 3 },
  postsPerWeek: { label: "Posts per week", max: 5, standard: 5 },
  humorLevel: { label: "Humor", max: 10, standard: 7 },
  edginessLevel: { label: "Edginess", max: 10, standard: 5 },
} as const;
