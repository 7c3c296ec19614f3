import type { MainServices } from './services';

/** Repeats in the window, once ever, the command's warning: a launch from the desktop has no terminal to show it. */
export function setupSandboxNotice({ store: { preferences }, messenger }: MainServices): void {
  const text = process.env.QUEENSIDE_SANDBOX_WARNING;
  if (!text || preferences.get().sandboxWarned) return;
  preferences.set({ ...preferences.get(), sandboxWarned: true });
  messenger.tell({ kind: 'notice', text });
}
