import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

/** One file of the project imports another. Paths start at the project's root. */
export interface Import {
  readonly from: string;
  readonly to: string;
}

/** Every import among the files in these folders, those of types and those in components included. */
export function readImports(root: string, folders: readonly string[]): Import[] {
  const isFile = (path: string): boolean =>
    existsSync(join(root, path)) && statSync(join(root, path)).isFile();
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|js|svelte)$/.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  return files.flatMap((from) =>
    specifiersIn(from, readFileSync(join(root, from), 'utf8')).flatMap((specifier) => {
      const to = candidatesFor(from, specifier).find(isFile);
      return to === undefined ? [] : [{ from, to }];
    }),
  );
}

function specifiersIn(file: string, text: string): string[] {
  const scripts = file.endsWith('.svelte') ? (text.match(/<script[^]*?<\/script>/g) ?? []) : [text];
  return scripts.flatMap((code) => ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName));
}

/** None for a library. */
function candidatesFor(from: string, specifier: string): string[] {
  if (!/^(\.|@shared\/)/.test(specifier)) return [];
  const [name] = specifier.split('?');
  const path = name.startsWith('@') ? name.slice(1) : posix.join(posix.dirname(from), name);
  return [path, `${path}.ts`, path.replace(/\.js$/, '.ts'), `${path}/index.ts`];
}
