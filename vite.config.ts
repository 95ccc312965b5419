import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the page work under any sub-path.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true, target: 'es2022' },
});
