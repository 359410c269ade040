/* global document, location, window, startApp */
// Runs before the folder's page fetches anything, since #/embed must not pay for the app. The build
// defines startApp, and leaves the style sheet's address in data-href.
function leavesForEmbed() {
  const embed = /^#\/embed(?:$|[!#])(.*)/.exec(location.hash);
  if (embed) location.replace(`embed.html#${embed[1]}`);
  return embed !== null;
}

if (!leavesForEmbed()) {
  window.addEventListener("hashchange", leavesForEmbed);
  const styles = document.querySelector("link[data-href]");
  document.body.hidden = true;
  styles.onload = styles.onerror = () => (document.body.hidden = false);
  styles.href = styles.dataset.href;
  startApp();
}
