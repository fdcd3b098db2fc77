// Makes the Material theme work by keyboard.
import { all, one } from "./dom.js";
import "./material-places.js";

// Material opens its drawer and its search with <label>s, which a keyboard cannot reach.
for (const button of all(document, "[data-toggles]")) {
  const toggle = /** @type {HTMLInputElement} */ (
    document.getElementById(button.dataset.toggles ?? "")
  );
  const first = toggle.id === "__drawer" ? ".md-nav--primary a.md-nav__link" : ".md-search__input";
  button.addEventListener("click", () => {
    toggle.click();
    if (toggle.checked) setTimeout(() => all(document, first)[0]?.focus(), 50);
  });
  toggle.addEventListener("change", () =>
    button.setAttribute("aria-expanded", `${toggle.checked}`),
  );
  const close = (/** @type {KeyboardEvent} */ { key }) => {
    if (key !== "Escape" || !toggle.checked || !button.offsetParent) return;
    toggle.click();
    setTimeout(() => button.focus(), 50);
  };
  addEventListener("keydown", close, { capture: true });
}

// Its single-letter shortcuts cannot be turned off, and "n" would leave the page.
document.body.addEventListener("keydown", (event) => {
  if (/^[npsf/,.]$/.test(event.key) && !(event.target instanceof HTMLInputElement)) {
    event.stopPropagation();
  }
});

document.querySelector(".md-search")?.removeAttribute("role"); // it is no dialog

// A browser takes what is under the header to be in view, so Shift+Tab can hide the focus there.
// `scroll-padding` would mend that, but makes the page jump when the header itself has the focus.
// The key may have been pressed in a frame, so we go by the focus, unless a pointer has moved it.
let pointing = false;
for (const type of ["pointerdown", "keydown", "blur"])
  addEventListener(type, () => {
    pointing = type === "pointerdown";
  });
let scrolledTo = Number.NaN; // where the page stood when the focus was last seen to be in view

/** @param {boolean} slid Whether the page has moved under a focus that was in view. */
function uncoverFocus(slid) {
  const focused = document.activeElement;
  scrolledTo = Number.NaN;
  if (pointing || !focused?.matches(":is(.md-content, .md-footer) :focus-visible")) return;
  const { top, bottom, height } = focused.getBoundingClientRect();
  if (!height || (bottom <= 0 && !slid)) return;
  const clear = one(document, ".md-header").getBoundingClientRect().bottom + 8;
  // Something tall, such as the editor, may be in use further down.
  if (top < clear && (top >= 0 || bottom < innerHeight / 2)) scrollBy(0, top - clear);
  scrolledTo = scrollY;
}
document.body.addEventListener("focusin", () => {
  scrolledTo = Number.NaN;
  requestAnimationFrame(() => uncoverFocus(false));
});
// A widget that shrinks as it loads pulls the focus up too. A reader who has scrolled is left be.
new ResizeObserver(() => scrollY === scrolledTo && uncoverFocus(true)).observe(document.body);

// A box that scrolls sideways must be able to take the focus.
function markScrollers() {
  for (const box of all(
    document,
    ".md-typeset__scrollwrap, .md-typeset pre > code, div.hn-maths",
  )) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}
addEventListener("load", () => new ResizeObserver(markScrollers).observe(document.body));
