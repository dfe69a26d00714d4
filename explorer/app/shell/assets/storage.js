// The browser's copy of the workspace. Each tab has a copy of its own in localStorage: a label, and the kernel's entries.
const PREFIX = "rules-explorer/";
const MOST_COPIES = 6;

export function openStorage(page, complain, onProgress) {
  const me = Math.random().toString(36).slice(2);
  let name = null; // none until there is something to write
  let entries = {};
  let safe = false; // whether all the entries are in storage
  const store = () => page.localStorage; // even asking for it throws, where it is blocked
  const keys = (start) => Object.keys(store()).filter((key) => key.startsWith(PREFIX + start));
  const label = (copy) => {
    try {
      return JSON.parse(store().getItem(PREFIX + copy));
    } catch {
      return null;
    }
  };
  // `at` is when the copy last changed: merely opening or closing a tab must not make its copy the latest.
  const stamp = (tab, at = label(name)?.at ?? Date.now()) => store().setItem(PREFIX + name, JSON.stringify({ tab, at }));
  const latestFirst = () => keys("").map((key) => key.slice(PREFIX.length)).filter((copy) => !copy.includes("/") && label(copy))
    .sort((a, b) => label(b).at - label(a).at);
  const others = () => latestFirst().filter((copy) => copy !== name);
  const remove = (copy) => [PREFIX + copy, ...keys(`${copy}/`)].forEach((key) => store().removeItem(key));
  const take = (copy) => {
    name = copy;
    page.sessionStorage.setItem(PREFIX, name);
    stamp(me);
  };

  // Entries go in before any go out, so that a write that fails part way leaves the last whole workspace.
  function put(changed, dropped) {
    const at = (key) => `${PREFIX}${name}/${key}`;
    const before = Object.keys(changed).map((key) => [at(key), store().getItem(at(key))]);
    try {
      for (const [key, text] of Object.entries(changed)) store().setItem(at(key), text);
    } catch (error) {
      before.forEach(([key]) => store().removeItem(key));
      before.forEach(([key, text]) => text === null || store().setItem(key, text));
      throw error;
    }
    dropped.forEach((key) => store().removeItem(at(key)));
    stamp(me, Date.now());
  }

  function save(changed, dropped) {
    if (label(name)?.tab !== me) {
      safe = false;
      take(Math.random().toString(36).slice(2));
      others().slice(MOST_COPIES - 1).forEach(remove);
    }
    if (safe) return put(changed, dropped);
    const held = keys(`${name}/`).map((key) => key.slice(`${PREFIX}${name}/`.length));
    put(entries, held.filter((key) => !(key in entries)));
  }

  function attempt(action) {
    try {
      return action();
    } catch (error) {
      safe = false;
      complain(error.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  // A reloaded tab takes its own copy, and a new one the latest: a duplicate of it, if its tab is still open.
  attempt(() => {
    const own = page.sessionStorage.getItem(PREFIX);
    const found = own && label(own) ? own : latestFirst()[0];
    if (!found) return;
    for (const key of keys(`${found}/`)) entries[key.slice(`${PREFIX}${found}/`.length)] = store().getItem(key);
    if (label(found).tab) save({}, []);
    else take(found);
    safe = true;
  });
  window.addEventListener("pagehide", () => name && attempt(() => {
    if (label(name)?.tab !== me) save({}, []); // another tab has cleared it
    stamp(null);
  }));
  window.addEventListener("pageshow", ({ persisted }) => persisted && label(name)?.tab === null && attempt(() => stamp(me)));
  page.addEventListener("storage", ({ key, newValue }) => newValue && /^rules-explorer\/[^/]+\/progress$/.test(key) && onProgress(newValue));

  return {
    progress: attempt(() => others().map((copy) => store().getItem(`${PREFIX}${copy}/progress`)).filter(Boolean)) ?? [],
    entries: { ...entries },
    others: attempt(() => others().map((copy) => [copy, label(copy).at])) ?? [],
    isSafe: () => safe,
    obey(orders) {
      entries = Object.assign(orders.whole ? {} : entries, orders.put);
      orders.drop.forEach((key) => delete entries[key]);
      attempt(() => {
        if (orders.aside && name) {
          stamp(null);
          name = null;
        }
        if (orders.alone) keys("").filter((key) => key.split("/")[1] !== name).forEach((key) => store().removeItem(key));
        safe &&= !orders.whole;
        save(orders.put, orders.drop);
        safe = true;
        if (orders.turn) {
          page.sessionStorage.setItem(PREFIX, orders.turn);
          page.location.reload();
        }
      });
    },
  };
}

