// Preserves what a user would lose when a page is drawn again in another language.

/** @param {HTMLElement} root */
const fieldsIn = (root) =>
  /** @type {HTMLInputElement[]} */ ([
    ...root.querySelectorAll('input:not([type=file]), select, textarea'),
  ]).filter((control) => control.closest('form'));

/** @type {(fields: HTMLInputElement[], values: {value: string, checked: boolean}[]) => void} */
function restoreValues(fields, values) {
  // Fields are matched by their order, so a different form is left alone.
  if (fields.length !== values.length) return;
  for (const [index, field] of fields.entries()) {
    if (field.value === values[index].value && field.checked === values[index].checked) continue;
    Object.assign(field, values[index]);
    field.dispatchEvent(new Event('change', { bubbles: true }));
  }
}

/**
 * Records the values of the form fields, which drawers are open, and how far the page is scrolled.
 * @param {HTMLElement} root
 * @returns {() => void} This function restores them.
 */
export function capturePageState(root) {
  const values = fieldsIn(root).map(({ value, checked }) => ({ value, checked }));
  const openStates = [...root.querySelectorAll('details')].map(({ open }) => open);
  const top = scrollY;
  return () => {
    restoreValues(fieldsIn(root), values);
    for (const [index, drawer] of root.querySelectorAll('details').entries())
      drawer.open = !!openStates[index];
    scrollTo(0, top);
  };
}
