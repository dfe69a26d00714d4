// Runs in Python's worker, before Pyodide, which gives up on a download at the first failure and tells nobody.

const RETRY_AFTER = [500, 2000, 4000]; // milliseconds
const fetchOnce = self.fetch.bind(self);

// The body is read here, since a download can also fail part way.
async function fetchWhole(...request) {
  const reply = await fetchOnce(...request);
  if (!reply.ok) throw new TypeError(`${reply.url}: ${reply.status}`);
  return new Response(await reply.blob(), reply);
}

self.fetch = async (...request) => {
  for (const pause of RETRY_AFTER) {
    try {
      return await fetchWhole(...request);
    } catch {
      await new Promise((done) => setTimeout(done, pause));
    }
  }
  return fetchWhole(...request).catch((error) => {
    self.postMessage({ rxDownloadFailed: true });
    throw error;
  });
};
