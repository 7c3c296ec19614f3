import { valueOf } from '@shared/result';
import { lacksLibraries, LIBRARIES } from '../../electron/launch/libraries';
import { findRuntime, runtimeIn, type Runtime } from '../../electron/launch/runtime';
import { condaRuntime } from './conda';
import { installPackages } from './debian';

export interface ProvidedRuntime extends Runtime {
  readonly flags: readonly string[];
  /** Whether it is the electron package's own download, which shows that GitHub is within reach. */
  readonly downloaded: boolean;
}

/** An Electron that starts on this machine, for `npm start`, development, the tests and packaging. */
export function provideRuntime(): ProvidedRuntime {
  const runtime = locate();
  if (lacksLibraries(runtime.executable)) installPackages(LIBRARIES);
  return runtime;
}

function locate(): ProvidedRuntime {
  const named = Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH);
  const found = findRuntime();
  if (found.ok || named) return { ...valueOf(found), flags: [], downloaded: !named };
  const conda = condaRuntime();
  if (!conda.ok) throw new Error(`${found.error}\n${conda.error}`);
  // That build comes without working GPU libraries.
  return { ...runtimeIn(conda.value), flags: ['--disable-gpu'], downloaded: false };
}
