// Runs before JupyterLite in its page, and before Pyodide in its worker. Both give up on a download at the first
// failure, and tell nobody.

const RETRY_AFTER = [500, 2000, 4000]; // milliseconds
const fetchOnce = self.fetch.bind(self);
const inWorker = !self.document;

// The body is read here, since a download can also fail part way. JupyterLite asks for some files that need not exist.
async function fetchWhole(address, options) {
  const reply = await fetchOnce(address.clone?.() ?? address, options);
  if (reply.status === 404 && !inWorker) return reply;
  if (!reply.ok) throw new TypeError(`${reply.url}: ${reply.status}`);
  return new Response(await reply.blob(), reply);
}

self.fetch = async (address, options) => {
  if (options?.method === "HEAD") return fetchOnce(address, options);
  for (const pause of RETRY_AFTER) {
    try {
      return await fetchWhole(address, options);
    } catch {
      await new Promise((done) => setTimeout(done, pause));
    }
  }
  return fetchWhole(address, options).catch((error) => {
    if (inWorker) self.postMessage({ rxDownloadFailed: true });
    else self.parent.dispatchEvent(new Event("rx-download-failed"));
    throw error;
  });
};
