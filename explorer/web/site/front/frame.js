// Runs first in JupyterLite's page, and tells loading.js, in the page around it, when a download has failed.

const report = () => window.parent.dispatchEvent(new Event("rx-download-failed"));
const isAboutDownload = (error) => /fetch|import|load failed|chunk|network/i.test(error?.message ?? error);

window.rxFrameLoaded = true;
window.addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && report(), true);
window.addEventListener("unhandledrejection", ({ reason }) => isAboutDownload(reason) && report());
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("error", (event) => event.message || report()); // it has none if the script did not arrive
    this.addEventListener("message", ({ data }) => data?.rxDownloadFailed && report());
  }
};
