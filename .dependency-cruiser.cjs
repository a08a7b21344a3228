/** In the order a story travels. A feature may import only those on earlier lines. */
const FEATURES = [
  ["settings"],
  ["auth"],
  ["ai"],
  ["sources"],
  ["writers"],
  ["articles"],
  ["reality-check"],
  ["newsroom"],
  ["social", "newsletter"],
  ["publishing"],
  ["sponsors"],
  ["analytics"],
  ["education"],
  ["operations"],
];

const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from }, to });

const featureOrder = FEATURES.flatMap((line, position) =>
  line.map((feature) =>
    forbid(`${feature}-imports-only-earlier-features`, `^app/features/${feature}/`, {
      path: "^app/features/",
      pathNot: `^app/features/(${[feature, ...FEATURES.slice(0, position).flat()].join("|")})/`,
    }),
  ),
);

module.exports = {
  forbidden: [
    ...featureOrder,
    forbid("every-feature-has-its-place", `^app/features/(?!(${FEATURES.flat().join("|")})/)`, {}),
    forbid("platform-knows-no-feature", "^app/platform/", { path: "^app/(?!platform/)" }),
    forbid("ui-knows-no-feature", "^app/ui/", { path: "^app/(?!(ui|platform)/)" }),
    forbid("features-know-no-route", "^app/features/", { path: "^app/(?!(features|ui|platform)/)" }),
    forbid("no-cycles", "^app/", { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  options: {
    includeOnly: "^app/",
    exclude: "\\.test\\.tsx?$",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
