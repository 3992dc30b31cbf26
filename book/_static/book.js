// On a phone the theme's two lists of contents are drawers, and it leaves them open over the
// section that was chosen.
document.addEventListener("click", ({ target }) => {
  target.closest("a[href]")?.closest("dialog[id$=sidebar-modal]")?.close();
});
