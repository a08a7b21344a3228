import { defineConfig } from "drizzle-kit";

export default defineConfig({
  // The "sqlite" dialect drops triggers when it rebuilds a table; "turso" keeps them.
  dialect: "turso",
  schema: "./app/**/tables.ts",
  casing: "snake_case",
  out: "./drizzle",
});
