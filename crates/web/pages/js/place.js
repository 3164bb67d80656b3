// What a user would lose when a page is drawn again in another language.

/** @param {HTMLElement} root */
const fieldsIn = (root) =>
  /** @type {HTMLInputElement[]} */ ([
    ...root.querySelectorAll('input:not([type=file]), select, textarea'),
  ]).filter((control) => control.closest('form'));

/**
 * Notes what is typed, which drawers are open and how far the page is scrolled.
 * @param {HTMLElement} root
 * @returns {() => void} Puts that back.
 */
export function rememberPlace(root) {
  const typed = fieldsIn(root).map(({ value, checked }) => ({ value, checked }));
  const opened = [...root.querySelectorAll('details')].map(({ open }) => open);
  const top = scrollY;
  return () => {
    const fields = fieldsIn(root);
    for (const [at, control] of fields.length === typed.length ? fields.entries() : []) {
      if (control.value === typed[at].value && control.checked === typed[at].checked) continue;
      Object.assign(control, typed[at]);
      control.dispatchEvent(new Event('change', { bubbles: true }));
    }
    for (const [at, drawer] of root.querySelectorAll('details').entries()) drawer.open = !!opened[at];
    scrollTo(0, top);
  };
}
