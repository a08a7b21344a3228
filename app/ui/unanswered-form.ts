import { type ClientActionFunction, isRouteErrorResponse } from "@remix-run/react";
import { type FormRefusal, keptText, UNANSWERED } from "~/platform/web/form-result";

let count = 0;

/**
 * A page's `clientAction`. Remix meets a lost connection or a proxy's error page by replacing the whole
 * page, typed text and all. This makes it a refusal like any other, titled by the form's intent.
 */
export function whenUnanswered(titles: Record<string, string> = {}): ClientActionFunction {
  return async ({ request, serverAction }) => {
    const form = await request.clone().formData();
    try {
      return await serverAction();
    } catch (error) {
      if (error instanceof Response || isRouteErrorResponse(error) || request.signal.aborted) throw error;
      count += 1;
      const intent = String(form.get("intent"));
      const refusal: FormRefusal = {
        id: `unanswered-${count}`,
        intent,
        title: titles[intent] ?? "Network error",
        error: "The server did not answer, so this may not have been done. What you entered is still here.",
        fields: {},
        values: keptText([...form.keys()].map((name) => [name, form.getAll(name)])),
      };
      const headers = { "Content-Type": "application/json" };
      return new Response(JSON.stringify({ refusal }), { status: UNANSWERED, headers });
    }
  };
}
