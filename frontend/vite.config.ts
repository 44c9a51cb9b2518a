import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildServiceWorker } from './buildServiceWorker.ts';
import { precompress } from './precompress.ts';

const api = process.env.PANSY_DEV_API ?? 'http://127.0.0.1:8080';

/**
 * What a garden opens with goes in three files, which compress better than dozens of small ones.
 * Each takes what its module imports, unless an earlier one has it.
 */
const groups = [
  { name: 'app', tags: ['$initial' as const] },
  { name: 'frame', test: /GardenFrame\.tsx$/ },
  { name: 'plan', test: /PlanPage\.tsx$/ },
];

export default defineConfig({
  // Relative, so that the server can mount the app on any sub-path by rewriting <base>.
  base: './',
  plugins: [react(), buildServiceWorker(), precompress()],
  build: {
    // Small fonts would otherwise become data: URLs, which a strict content policy refuses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: { proxy: { '/api': { target: api, changeOrigin: false } } },
});
