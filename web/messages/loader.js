/* global document, localStorage, location, navigator, URL, LANGUAGES, IS_EMBEDDED, SCRIPTS */
// The first script of a page: it chooses the language, and fetches the app in it. The build defines
// the capitals. SCRIPTS has the app's entry and what that imports, or nothing in the single file.
function chosen() {
  if (IS_EMBEDDED) return /[?&#!]lang=([\w-]+)/.exec(location.href)?.[1];
  try {
    return JSON.parse(localStorage.getItem("toothless.language"));
  } catch {
    return undefined;
  }
}

/** Offline, a language that was never fetched gives way to the next. */
function load([language, ...others]) {
  if (!language) return;
  document.documentElement.lang = language;
  SCRIPTS.forEach((name, index) => {
    const address = new URL(`${language}/${name}`, import.meta.url).href;
    // Unlike import(), a script element holds back the page's load event.
    const [tag, properties] =
      index === 0
        ? ["script", { type: "module", src: address, onerror: () => load(others) }]
        : ["link", { rel: "modulepreload", href: address }];
    document.head.append(Object.assign(document.createElement(tag), properties));
  });
}

const wishes = [chosen(), ...navigator.languages].flatMap((tag) =>
  typeof tag === "string" ? [tag, tag.split("-")[0]] : [],
);
load([...new Set([...wishes.filter((tag) => LANGUAGES.includes(tag)), ...LANGUAGES])]);
