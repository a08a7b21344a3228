import { type ComponentType, type LazyExoticComponent, lazy } from "react";

/** Code that loads on first use. If the network or a new release has taken it away, the page stays up. */
export function lazyOr<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  StandIn: ComponentType<NoInfer<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() =>
    load().catch((error: unknown) => {
      console.warn("Part of the page could not be loaded", error);
      return { default: StandIn };
    }),
  );
}
