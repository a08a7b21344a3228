import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";

const VARIANTS = { default: "ink", secondary: "quiet", destructive: "solid", outline: "" };

export type BadgeProps = {
  variant?: keyof typeof VARIANTS;
  /** Colours an outline badge. */
  tone?: "ok" | "warn" | "bad";
  className?: string;
  children: ReactNode;
};

export function Badge({
  tone,
  variant = tone ? "outline" : "default",
  className,
  children,
}: BadgeProps): ReactElement {
  return <span className={clsx("tag", VARIANTS[variant], tone, className)}>{children}</span>;
}
