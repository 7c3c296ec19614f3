import { readFileSync } from 'node:fs';

const FONTS = ['@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono'];

/** Vite lists the licences of bundled code only, and the fonts' must travel with them too. */
export const fontLicences = {
  name: 'font-licences',
  generateBundle() {
    const section = (font) =>
      `## ${font}\n\n${readFileSync(new URL(`../../node_modules/${font}/LICENSE`, import.meta.url), 'utf8')}`;
    this.emitFile({ type: 'asset', fileName: 'font-licences.md', source: FONTS.map(section).join('\n') });
  },
};
