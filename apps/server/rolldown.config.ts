import { defineConfig } from 'rolldown';

// One file, so that the package installs nothing but SQLite's binary.
export default defineConfig({
  input: 'src/main.ts',
  platform: 'node',
  external: ['libsql', 'libsql/promise', 'bufferutil', 'utf-8-validate'],
  output: { dir: '../../dist/server', format: 'esm', cleanDir: true },
});
