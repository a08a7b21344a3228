import type { HeadersFunction } from "@remix-run/node";

/** Half of the 60 s that a copy may live: our own cache and a CDN can each hold it this long. */
export const SHARED_SECONDS = 30;

/** Marks a reply as the same for every reader, which is what lets the page cache keep it. */
export const FOR_EVERY_READER = `public, max-age=0, s-maxage=${SHARED_SECONDS}`;

export const readerHeaders: HeadersFunction = () => ({ "Cache-Control": FOR_EVERY_READER });

/** For a reader's page that shows something of one person's, such as a token. */
export const privateHeaders: HeadersFunction = () => ({ "Cache-Control": "no-store" });

const SECURITY_HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
  // Even to our own next page, whose analytics tag would report the token in the last one's address.
  "Referrer-Policy": "strict-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "SAMEORIGIN",
};

/** Fills in each header that the route did not choose. Only a GET that succeeded may be shared. */
export function withSecurityHeaders(response: Response, { method }: Request): Response {
  const isShareable = response.status === 200 && (method === "GET" || method === "HEAD");
  if (!isShareable) response.headers.delete("Cache-Control");
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  return response;
}
