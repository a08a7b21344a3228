const MAX_PAGE_BUTTONS = 5;

/** The page numbers to offer: a window that slides to keep the current page in its middle. */
export function pageWindow(page: number, pageCount: number): number[] {
  const length = Math.min(MAX_PAGE_BUTTONS, pageCount);
  const centred = page - Math.floor(MAX_PAGE_BUTTONS / 2);
  const first = Math.max(1, Math.min(centred, pageCount - length + 1));
  return Array.from({ length }, (_, offset) => first + offset);
}
