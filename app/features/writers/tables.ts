import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const writers = sqliteTable("writers", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull().unique(),
  personality: text().notNull(),
  description: text().notNull(),
  postsPerDay: integer().notNull().default(3),
  postsPerWeek: integer().notNull().default(5),
  humorLevel: integer().notNull().default(7),
  edginessLevel: integer().notNull().default(5),
  isActive: integer({ mode: "boolean" }).notNull().default(true),
  handle: text().notNull().default(""),
  bio: text().notNull().default(""),
  postingStyle: text().notNull().default(""),
  hashtags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
});

export type Writer = typeof writers.$inferSelect;
