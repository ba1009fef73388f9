packages:
  - packages/*
  - apps/*
  - e2e
ignoredBuiltDependencies:
  - esbuild
overrides:
  # It runs in rolldown here, and needs Rollup only for types.
  "rollup-plugin-license>rollup": "-"
