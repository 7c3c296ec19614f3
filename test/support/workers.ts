/** Ends the next worker that is given the named job. */
export function killWorkerAt(app, job) {
  return app.electron.evaluate((_, job) => {
    const { prototype } = process.getBuiltinModule('worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (message, ...rest) {
      if (message?.name !== job) return postMessage.call(this, message, ...rest);
      prototype.postMessage = postMessage;
      this.terminate();
    };
  }, job);
}
