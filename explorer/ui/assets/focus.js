// When the control that has the focus goes, with its page or its menu, the focus stays among our widgets.
export function keepFocus({ el, signal }) {
  let [last, root] = [null, null];
  const shown = (element) => element.isConnected && element.getClientRects().length > 0;
  const rescue = () => {
    if (!last || shown(last) || ![document.body, last].includes(document.activeElement)) return;
    const column = root.querySelector(".rx-column");
    if (column) column.tabIndex = -1;
    const menu = last.closest(".rx-header")?.querySelector("[data-menu]");
    [menu, column, el].find((next) => next && shown(next))?.focus({ preventScroll: true });
  };
  const changes = new MutationObserver(rescue);
  document.addEventListener("focusin", ({ target }) => {
    root = el.closest(".rx");
    last = root?.contains(target) ? target : null;
    if (last) changes.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "data-open"] });
  }, { signal });
  document.addEventListener("pointerdown", ({ target }) => root?.contains(target) || (last = null), { signal });
  signal.addEventListener("abort", () => changes.disconnect());
}
