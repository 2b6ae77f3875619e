import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const folder = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: folder('renderer'),
  plugins: [react()],
  resolve: { alias: { '@shared': folder('shared') } },
  logLevel: 'warn',
  build: {
    outDir: folder('dist/renderer'),
    emptyOutDir: true,
    target: 'chrome114',
    // The content security policy allows fonts and scripts only as files.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
});
