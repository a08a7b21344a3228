export type OutboundReason =
  | "invalid-url"
  | "invalid-key"
  | "offline"
  | "private"
  | "unreachable"
  | "timeout"
  | "cut"
  | "too-large"
  | "redirects";

/** No complete reply came. The message names the host and never the path, which may hold a token. */
export class OutboundError extends Error {
  override name = "OutboundError";

  constructor(
    readonly reason: OutboundReason,
    message: string,
    /** The connection was open, so the other side may have acted on the request. */
    readonly maybeDelivered = false,
  ) {
    super(message);
  }
}
