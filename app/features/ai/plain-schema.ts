import { z } from "zod";

const KEPT = new Set(["type", "properties", "items", "enum", "const", "anyOf", "description"]);

/**
 * The shape alone, as every provider takes it. OpenAI wants each object closed and each property
 * required; a long `maxLength` or a `pattern` breaks llama.cpp's grammar. Bounds stay in zod.
 */
export function plainSchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _dialect, ...plain } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema: node }) {
      for (const keyword of Object.keys(node)) if (!KEPT.has(keyword)) delete node[keyword];
      if (node.type !== "object") return;
      node.required = Object.keys(node.properties ?? {});
      node.additionalProperties = false;
    },
  });
  return plain;
}
