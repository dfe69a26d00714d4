// Changes a page's nodes in place to match new ones, so that the focus, a caret and an open list all survive.
export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  wanted.forEach((node, n) => {
    const kept = old.childNodes[n];
    if (!kept) old.append(node);
    else if (kept.isEqualNode(node)) return;
    else if (!alike(kept, node)) kept.replaceWith(node);
    else {
      copyAttributes(kept, node);
      morph(kept, node);
    }
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// A button that gets another action is a new button, so that a press begun on the old one cannot end on it.
function alike(one, other) {
  return one instanceof HTMLElement && one.nodeName === other.nodeName && one.dataset.act === other.dataset.act;
}

function copyAttributes(kept, node) {
  for (const name of kept.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of node.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
}

// A field that the user has touched no longer follows its markup. One that is being typed in is left alone.
export function resetFields(el) {
  for (const field of el.querySelectorAll("select, textarea, input:not([type=file])")) {
    if (field.type === "checkbox") field.checked = field.defaultChecked;
    else if (field.options) {
      const wanted = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
      if (field.selectedIndex !== wanted) field.selectedIndex = wanted;
    } else if (field.value !== field.defaultValue && (field.type === "range" || field.readOnly || field !== document.activeElement)) {
      field.value = field.defaultValue;
    }
  }
}

