/** The uncaught errors and console errors of every page that is watched. */
export const pageErrors = new Set();

/** Collects a page's errors from its very start. */
export async function watchErrors(page) {
  const addError = ({ stack, message }) => pageErrors.add(stack || message);
  const addMessage = (message) => message.type() === 'error' && pageErrors.add(message.text());
  page.on('pageerror', addError).on('console', addMessage);
  (await page.pageErrors()).forEach(addError);
  (await page.consoleMessages()).forEach(addMessage);
  return page;
}
