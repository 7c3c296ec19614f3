import { protocol, type ProtocolResponse } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const SCHEME = 'app';

/** `npm run dev` serves the page from Vite. A build never looks at the variable. */
const DEV_SERVER = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const APP_URL = `${DEV_SERVER ?? `${SCHEME}://queenside`}/`;

const BUNDLE = join(import.meta.dirname, '../renderer');

/** No path that fits has a `..`, a backslash or an escape in it. */
const BUNDLED_PATH = /^(assets\/)?\w[\w.-]*$/;

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export function isAppUrl(url: string): boolean {
  return url.startsWith(APP_URL);
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing else. */
export function setupAppProtocol(): void {
  // `protocol.handle` would load Node's fetch classes before the first page, which adds a tenth to every launch.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The type check will say when Electron drops it.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    void responseTo(url).then(respond, () => respond({ statusCode: 404, data: Buffer.alloc(0) }));
  });
}

async function responseTo(url: string): Promise<ProtocolResponse> {
  const path = url === APP_URL ? 'index.html' : url.slice(APP_URL.length);
  const mimeType = TYPES[extname(path)];
  if (!isAppUrl(url) || !BUNDLED_PATH.test(path) || !mimeType)
    return { statusCode: 403, data: Buffer.alloc(0) };
  return {
    mimeType,
    headers: { 'Content-Security-Policy': POLICY },
    data: await readFile(join(BUNDLE, path)),
  };
}
