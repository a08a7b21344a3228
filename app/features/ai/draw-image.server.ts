import { z } from "zod";
import { GiveUp } from "~/platform/jobs/job";
import { callProvider } from "./call-provider.server";
import { requireProvider } from "./provider.server";
import { recordSpend, refuseOverBudget } from "./spend.server";

const Count = z.int().nonnegative().catch(0);
const Picture = z.object({ b64_json: z.string().min(1) });
const Drawn = z.object({
  data: z.tuple([Picture], z.unknown()),
  usage: z.object({ input_tokens: Count, output_tokens: Count }).catch({ input_tokens: 0, output_tokens: 0 }),
});

/** The bytes of a landscape picture from the image model. */
export async function drawImage(prompt: string, signal?: AbortSignal): Promise<Buffer> {
  const provider = await requireProvider();
  const { imageModel: model } = provider;
  if (!model) throw new GiveUp("No image model is set.");
  await refuseOverBudget();
  const body = await callProvider(provider, (client) =>
    client.images.generate(
      { model, prompt, size: "1536x1024", quality: "medium", output_format: "jpeg" },
      { signal },
    ),
  );
  const drawn = Drawn.safeParse(body).data;
  if (!drawn) throw new GiveUp(`${provider.name} answered without an image.`);
  await recordSpend(model, {
    inputTokens: drawn.usage.input_tokens,
    outputTokens: drawn.usage.output_tokens,
  });
  return Buffer.from(drawn.data[0].b64_json, "base64");
}
