import { Link, type LinkProps } from "@remix-run/react";
import { clsx } from "clsx";
import { type ButtonHTMLAttributes, forwardRef, type ReactElement } from "react";

const VARIANTS = {
  default: "primary",
  destructive: "danger",
  outline: "",
  secondary: "ink",
  ghost: "bare",
  link: "link",
};
const SIZES = { default: "", sm: "small", lg: "large", icon: "icon" };

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> &
  Look & {
    /** The wording while busy, such as "Saving...". */
    pending?: string;
    busy?: boolean;
  };

function classesOf({ variant = "default", size = "default", className }: Look): string {
  return clsx("btn", VARIANTS[variant], SIZES[size], className);
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant, size, className, pending, busy = false, children, ...rest },
  ref,
): ReactElement {
  return (
    <button
      ref={ref}
      type="button"
      className={classesOf({ variant, size, className })}
      aria-busy={busy || undefined}
      {...rest}
    >
      {pending ? (
        <span className="btn-wording" data-pending={pending}>
          <span className={clsx(busy && "invisible")}>{children}</span>
          {busy && <span>{pending}</span>}
        </span>
      ) : (
        children
      )}
    </button>
  );
});

export const ButtonLink = forwardRef<HTMLAnchorElement, LinkProps & Look>(function ButtonLink(
  { variant, size, className, ...rest },
  ref,
): ReactElement {
  return <Link ref={ref} className={classesOf({ variant, size, className })} {...rest} />;
});
