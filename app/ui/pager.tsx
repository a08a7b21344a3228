import type { ReactElement } from "react";
import { Button, ButtonLink } from "./button";
import { pageWindow } from "./page-window";
import { useQueryLink } from "./use-query-link";

type PagerProps = { page: number; pageCount: number; param?: string; label?: string };

export function Pager({
  page,
  pageCount,
  param = "page",
  label = "Pagination",
}: PagerProps): ReactElement | null {
  const linkWith = useQueryLink();
  if (pageCount <= 1) return null;

  const linkTo = (target: number): string => linkWith({ [param]: target === 1 ? null : target });
  const step = (target: number, wording: string): ReactElement =>
    target < 1 || target > pageCount ? (
      <Button variant="ghost" size="sm" disabled>
        {wording}
      </Button>
    ) : (
      <ButtonLink variant="ghost" size="sm" to={linkTo(target)}>
        {wording}
      </ButtonLink>
    );

  return (
    <nav aria-label={label} className="flex flex-wrap items-center justify-center gap-1 py-6">
      {step(page - 1, "Previous")}
      {pageWindow(page, pageCount).map((number) => (
        <ButtonLink
          key={number}
          to={linkTo(number)}
          variant={number === page ? "secondary" : "outline"}
          size="sm"
          className="min-w-9"
          aria-current={number === page ? "page" : undefined}
        >
          {number}
        </ButtonLink>
      ))}
      {step(page + 1, "Next")}
    </nav>
  );
}
