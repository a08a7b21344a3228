import { useEffect, useState } from "react";
import type { RealityCheck } from "../reality-check";

const TIMEOUT_MS = 25_000;

type Outcome = { check?: RealityCheck; failure?: string };

async function requestAnalysis(articleId: number, articleTitle: string): Promise<Outcome> {
  try {
    const response = await fetch("/api/generate/real-analysis", {
      method: "POST",
      credentials: "include",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ articleId, articleTitle }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return { check: await response.json() };
    const reply: { error?: string } = await response.json().catch(() => ({}));
    return { failure: `${response.status}: ${reply.error ?? response.statusText}` };
  } catch (error) {
    const timedOut = error instanceof DOMException && error.name === "TimeoutError";
    return { failure: timedOut ? `No answer within ${TIMEOUT_MS / 1000} seconds.` : "Network error" };
  }
}

/** Neither a check nor a failure while the request is on its way. */
export function useAnalysis({ id, title }: { id: number; title: string }): Outcome & { retry: () => void } {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (!outcome) void requestAnalysis(id, title).then(setOutcome);
  }, [outcome, id, title]);
  return { ...outcome, retry: () => setOutcome(null) };
}
