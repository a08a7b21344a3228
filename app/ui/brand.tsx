import { Link } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactElement } from "react";

export const VERSION_LABEL = "v3.1.337";

type BrandProps = { name: string; to?: string; className?: string };

export function Brand({ name, to = "/", className }: BrandProps): ReactElement {
  return (
    <Link to={to} className={clsx("brand min-w-0 truncate pb-0.5 hover:no-underline", className)}>
      {name}
    </Link>
  );
}

export function SatireLabel(): ReactElement {
  return <span className="satire">Satire</span>;
}
