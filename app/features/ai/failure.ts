import { z } from "zod";
import { GiveUp, RetryLater } from "~/platform/jobs/job";
import { oneLine } from "~/platform/plain-text";
import { HOUR, SECOND } from "~/platform/time";

/** A bad key, an empty balance or a wrong model name: every call fails until a person acts. */
export class NeedsOperator extends GiveUp {
  override name = "NeedsOperator";
}

const Label = z.union([z.string(), z.number()]).transform(String).catch("");

/** OpenAI's codes are words and OpenRouter's numbers; Ollama may send a bare string. */
const ErrorBody = z
  .union([
    z.string().transform((message) => ({ message, type: "", code: "" })),
    z.object({ message: Label, type: Label, code: Label }),
  ])
  .catch({ message: "", type: "", code: "" });

export type ErrorReply = { provider: string; status: number; error: unknown; retryAfterMs?: number | null };

/** The error to throw for a provider's error: its class decides whether the job is tried again. */
export function failureOf({ provider, status: sent, error, retryAfterMs }: ErrorReply): Error {
  const { message, type, code } = ErrorBody.parse(error);
  // An error inside a 200 carries its real status as its code.
  const status = sent === 200 ? Number(code) || 502 : sent;
  const answer = `${status}${message && `: ${oneLine(message).slice(0, 300)}`}`;
  const says = (pattern: RegExp): boolean => pattern.test(`${type} ${code}`);

  if (status === 402 || says(/insufficient_quota|credit_balance|spend_limit/))
    return new NeedsOperator(`The balance at ${provider} is used up (${answer})`);
  if (status === 401) return new NeedsOperator(`${provider} refused the API key (${answer})`);
  // OpenRouter's 403 can be about this one text. Any other is about the account, its region or its model.
  if (status === 403 && !/flagged|moderation|guardrail/i.test(`${code} ${message}`))
    return new NeedsOperator(`${provider} denies this account the request (${answer})`);
  const isUnknownModel = says(/model_not_found/) || /not a valid model|invalid model/i.test(message);
  if (isUnknownModel || status === 404 || status === 501 || (status >= 300 && status < 400))
    return new NeedsOperator(`${provider} has no such model or address (${answer})`);
  if (status === 429)
    return new RetryLater(
      `${provider} is limiting our requests (${answer})`,
      Math.min(retryAfterMs ?? 30 * SECOND, HOUR),
    );
  if (status === 408 || status === 409 || status >= 500) {
    const trouble = `${provider} could not answer (${answer})`;
    return retryAfterMs ? new RetryLater(trouble, Math.min(retryAfterMs, HOUR)) : new Error(trouble);
  }
  if (says(/context_size|context_length/))
    return new NeedsOperator(`The prompt does not fit the model's context at ${provider} (${answer})`);
  if (/response_format|max_(completion_)?tokens/.test(message))
    return new NeedsOperator(
      `Change the JSON mode, token field or longest reply to suit ${provider} (${answer})`,
    );
  return new GiveUp(`${provider} refused the request (${answer})`);
}
