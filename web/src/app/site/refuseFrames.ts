// A static host sends no header to forbid frames. In another site's frame, a player could be tricked
// into a click, so the app stops here and leaves a link.
if (window.top !== window) {
  const link = document.createElement("a");
  Object.assign(link, { href: location.href, target: "_blank", textContent: "Toothless" });
  document.body.replaceChildren(link);
  throw new RangeError("only #/embed may be framed");
}
