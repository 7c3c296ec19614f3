import { mount, tick, unmount, type Component } from 'svelte';

/** Puts a sheet on the page while `print` runs. It is part of no dialog, so closing one cannot take it from under the printer. */
export async function withSheet<Props extends Record<string, unknown>, Printed>(
  Sheet: Component<Props>,
  props: Props,
  print: () => Promise<Printed>,
): Promise<Printed> {
  const sheet = mount(Sheet, { target: document.body, props });
  await tick();
  return print().finally(() => unmount(sheet));
}
