import { useLocation } from "@remix-run/react";

type QueryChanges = Record<string, string | number | null>;

/** Builds links to this page with some of its query changed. Null removes a parameter. */
export function useQueryLink(): (changes: QueryChanges) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const query = new URLSearchParams(search);
    query.delete("index");
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) query.delete(name);
      else query.set(name, String(value));
    }
    return query.size > 0 ? `${pathname}?${query}` : pathname;
  };
}
