import { build } from 'esbuild';

const PAGE = 'src/practice/page';

// Libraries and fonts go into the bundle, so that the page needs no network and an installed copy needs none of them.
await build({
  entryPoints: [`${PAGE}/index.html`, `${PAGE}/main.ts`, `${PAGE}/main.css`],
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.html': 'copy', '.woff2': 'dataurl' },
});
