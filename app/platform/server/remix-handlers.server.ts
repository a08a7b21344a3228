import { createRequestHandler, type RequestHandler, type ServerBuild } from "@remix-run/node";

type Routes = ServerBuild["routes"];

function firstSegment(path: string): string {
  return (path.split("/").find(Boolean) ?? "").toLowerCase();
}

function fullPath(routes: Routes, id: string | undefined): string {
  const route = id === undefined ? undefined : routes[id];
  return route ? `${fullPath(routes, route.parentId)}/${route.path ?? ""}` : "";
}

function only<Route>(routes: Record<string, Route>, ids: Set<string>): Record<string, Route> {
  return Object.fromEntries(Object.entries(routes).filter(([id]) => ids.has(id)));
}

/** The build with just the routes that an address starting with `segment` could match. */
function narrowed(build: ServerBuild, segment: string): ServerBuild {
  const mayMatch = (start: string): boolean => start === segment || start === "" || /^[:*]/.test(start);
  const ids = new Set(
    Object.keys(build.routes).filter((id) => mayMatch(firstSegment(fullPath(build.routes, id)))),
  );
  return {
    ...build,
    routes: only(build.routes, ids),
    assets: { ...build.assets, routes: only(build.assets.routes, ids) },
  };
}

/**
 * Remix ranks and compiles every route several times for each request, which with over a hundred routes is a
 * quarter of a page's cost. So each first path segment gets a handler that knows only its own.
 */
export function remixHandler(build: ServerBuild): RequestHandler {
  const segments = new Set(Object.keys(build.routes).map((id) => firstSegment(fullPath(build.routes, id))));
  const handlers = new Map(
    [...segments].map((segment) => [segment, createRequestHandler(narrowed(build, segment), "production")]),
  );
  const anyOther = createRequestHandler(build, "production");
  return (request) => {
    const page = new URL(request.url).pathname.replace(/(^\/_root)?\.data$/, "");
    return (handlers.get(firstSegment(page)) ?? anyOther)(request);
  };
}
